package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Moves entities to another place in the hierarchy. A move that isn't possible does nothing.
 *
 * @param expand is given the new parent, so that the moved entities stay in view
 */
record EntityMoves(HandEdits edits, Selection selection, Consumer<EntityNode> expand) {
    void moveUp(EntityNode entity) {
        if (indexOf(entity) > 0) {
            move(List.of(entity), parentOf(entity), indexOf(entity) - 1);
        }
    }

    void moveDown(EntityNode entity) {
        if (indexOf(entity) + 1 < parentOf(entity).children().size()) {
            move(List.of(entity), parentOf(entity), indexOf(entity) + 2);
        }
    }

    /** Makes the entity the last child of the sibling above it. */
    void moveIn(EntityNode entity) {
        if (indexOf(entity) > 0) {
            move(List.of(entity), parentOf(entity).children().get(indexOf(entity) - 1), Integer.MAX_VALUE);
        }
    }

    /** Puts the entity right after its parent. */
    void moveOut(EntityNode entity) {
        EntityNode parent = parentOf(entity);
        if (!parent.isRoot()) {
            move(List.of(entity), parentOf(parent), indexOf(parent) + 1);
        }
    }

    /** Puts entities before the parent's child with this index, or last if there is none, and selects them. */
    void move(List<EntityNode> entities, EntityNode parent, int index) {
        EntityNode before = index < parent.children().size() ? parent.children().get(index) : null;
        edits.perform("Rearrange", gesture -> edits.world().entityEdits().reparent(gesture, entities, parent, before));
        selection.set(entities.stream().map(EntityNode::id).toList());
        expand.accept(parent);
    }

    private static EntityNode parentOf(EntityNode entity) {
        return Objects.requireNonNull(entity.parent());
    }

    private static int indexOf(EntityNode entity) {
        return parentOf(entity).children().indexOf(entity);
    }
}
