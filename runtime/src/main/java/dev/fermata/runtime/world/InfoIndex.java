package dev.fermata.runtime.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds entities by their names or their tags, oldest first. It costs nothing until it is first asked. */
final class InfoIndex {
    private final SortedNodeSet all;
    private final Function<EntityInfo, List<String>> keys;
    private final Map<String, SortedNodeSet> byKey = new HashMap<>();
    private boolean built;

    InfoIndex(SortedNodeSet all, Function<EntityInfo, List<String>> keys) {
        this.all = all;
        this.keys = keys;
    }

    List<EntityNode> find(String key) {
        SortedNodeSet found = lookUp(key);
        return found == null ? List.of() : found.list();
    }

    @Nullable
    EntityNode findOldest(String key) {
        SortedNodeSet found = lookUp(key);
        return found == null ? null : found.first();
    }

    /** Takes up a change of an entity's info. Null means that the entity is new to the index, or leaves it. */
    void update(EntityNode node, @Nullable EntityInfo before, @Nullable EntityInfo after) {
        if (!built) {
            return;
        }
        List<String> oldKeys = before == null ? List.of() : keys.apply(before);
        List<String> newKeys = after == null ? List.of() : keys.apply(after);
        if (oldKeys.equals(newKeys)) {
            return;
        }
        for (String key : oldKeys) {
            byKey.computeIfPresent(key, (unused, nodes) -> nodes.remove(node) && nodes.isEmpty() ? null : nodes);
        }
        for (String key : newKeys) {
            byKey.computeIfAbsent(key, unused -> new SortedNodeSet(EntityNode.BY_AGE))
                    .add(node);
        }
    }

    private @Nullable SortedNodeSet lookUp(String key) {
        if (!built) {
            built = true;
            all.list().forEach(node -> update(node, null, node.info()));
        }
        return byKey.get(key);
    }
}
