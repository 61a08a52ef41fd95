package dev.fermata.runtime.edit;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives entities a common parent, and takes it away again. No entity moves in the world. */
public record Grouping(EditableWorld editable, EntityEdits entities) {
    /** Adds a parent in the middle of the entities, where the first of them was in the hierarchy, and returns it. */
    public EntityNode group(Gesture gesture, Collection<EntityNode> selection, String name) {
        List<EntityNode> roots = editable.topmost(selection);
        EntityNode first = roots.get(0);
        EntityNode parent = requireNonNull(first.parent());
        Vec2 center = roots.stream()
                .map(root -> editable.transforms().toWorld(root).origin())
                .reduce(Vec2.ZERO, Vec2::plus)
                .times(1.0 / roots.size());
        EntityData data = EntityData.named("group", name)
                .with(
                        Components.TRANSFORM,
                        Transform.at(
                                Rounding.denoise(0, Math.rint(center.x())),
                                Rounding.denoise(0, Math.rint(center.y()))));
        // The new parent of a prefab's top entity is the top entity from now on.
        EntityEdits anywhere = entities.on(editable);
        EntityNode group =
                editable.find(anywhere.insert(gesture, List.of(data), parent)).get(0);
        anywhere.reparent(gesture, List.of(group), parent, first);
        anywhere.reparent(gesture, roots, group, null);
        return group;
    }

    /**
     * Puts the entities' children in their place. A parent is deleted only if it was nothing but a group.
     *
     * @return the ids of the children
     */
    public List<String> ungroup(Gesture gesture, Collection<EntityNode> selection) {
        List<String> freed = new ArrayList<>();
        Set<String> referred = referredTo();
        for (EntityNode group : editable.topmost(selection)) {
            List<EntityNode> children = List.copyOf(group.children());
            if (children.isEmpty()) {
                continue;
            }
            boolean plain = isPlain(group) && !referred.contains(group.id());
            requireUngroupable(group, plain && children.size() == 1);
            entities.on(editable).reparent(gesture, children, requireNonNull(group.parent()), group);
            if (plain) {
                entities.delete(gesture, List.of(group));
            }
            children.forEach(child -> freed.add(child.id()));
        }
        return freed;
    }

    private void requireUngroupable(EntityNode group, boolean leavesOneEntity) {
        if (group.getOrInitial(Components.PREFAB).instance().equals(group.id())) {
            throw new BadInput(group.label() + " is an instance of a prefab; unlink it before you ungroup it");
        }
        if (entities.prefabTop().filter(group::equals).isPresent() && !leavesOneEntity) {
            throw new BadInput(group.label() + " can't be ungrouped, since a prefab has exactly one top entity");
        }
    }

    private static boolean isPlain(EntityNode node) {
        return node.info().equals(EntityInfo.named(node.info().name()))
                && node.data().types().stream()
                        .allMatch(type -> !type.isAuthored()
                                || List.of(
                                                Components.TREE_POSITION,
                                                Components.INFO,
                                                Components.TRANSFORM,
                                                Components.PREFAB)
                                        .contains(type));
    }

    /** The ids that components' and scripts' fields name. */
    private Set<String> referredTo() {
        Set<String> ids = new HashSet<>();
        editable.world()
                .entities()
                .forEach(node -> editable.world().presentData(node).toValue().remap(id -> {
                    ids.add(id);
                    return id;
                }));
        return ids;
    }
}
