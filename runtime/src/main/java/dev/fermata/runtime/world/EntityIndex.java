package dev.fermata.runtime.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A world's entities by component, name and tag, oldest first. Each index is built when it is first asked for, and
 * from then on a change costs the logarithm of its size.
 */
final class EntityIndex {
    private final SortedNodeSet all = new SortedNodeSet(EntityNode.BY_AGE);
    private final Map<ComponentType<?>, SortedNodeSet> byType = new HashMap<>(Map.of(Components.TREE_POSITION, all));

    final InfoIndex names = new InfoIndex(all, info -> List.of(info.name()));
    final InfoIndex tags = new InfoIndex(all, EntityInfo::tags);

    List<EntityNode> with(ComponentType<?> type) {
        // Each system asks in each frame, and the method reference would be a new object each time.
        SortedNodeSet known = byType.get(type);
        return (known != null ? known : byType.computeIfAbsent(type, this::collect)).list();
    }

    /** Call this once the entity has its age. */
    void add(EntityNode node) {
        byType.forEach((type, nodes) -> {
            if (node.has(type)) {
                nodes.add(node);
            }
        });
        updateInfo(node, null, node.info());
    }

    /** Call this before the entity's age changes or it is destroyed. */
    void remove(EntityNode node) {
        byType.forEach((type, nodes) -> {
            if (node.has(type)) {
                nodes.remove(node);
            }
        });
        updateInfo(node, node.info(), null);
    }

    /** Takes up a change of any component but the tree position. */
    void update(EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after) {
        if (type == Components.INFO) {
            updateInfo(node, infoOf(before), infoOf(after));
        }
        SortedNodeSet nodes = before == null || after == null ? byType.get(type) : null;
        if (nodes != null && after == null) {
            nodes.remove(node);
        } else if (nodes != null) {
            nodes.add(node);
        }
    }

    private void updateInfo(EntityNode node, @Nullable EntityInfo before, @Nullable EntityInfo after) {
        names.update(node, before, after);
        tags.update(node, before, after);
    }

    private static EntityInfo infoOf(@Nullable Record component) {
        return component instanceof EntityInfo info ? info : Components.INFO.initial();
    }

    private SortedNodeSet collect(ComponentType<?> type) {
        SortedNodeSet nodes = new SortedNodeSet(EntityNode.BY_AGE);
        all.list().stream().filter(node -> node.has(type)).forEach(nodes::add);
        return nodes;
    }
}
