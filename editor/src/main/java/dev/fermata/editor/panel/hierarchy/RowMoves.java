package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Moves the selected entity about the hierarchy by a command, as dragging its row does. */
record RowMoves(Session session, Outline outline) {
    /** Under a parent, in front of its child with this index, or last. */
    private record Slot(EntityNode parent, int index) {}

    private interface Move {
        /** Empty where the entity, which is this child of this parent, can't go that way. */
        Optional<Slot> from(EntityNode parent, int index);
    }

    void bind() {
        bind(
                HierarchyActions.MOVE_UP,
                (parent, index) -> Optional.of(new Slot(parent, index - 1)).filter(slot -> index > 0));
        bind(
                HierarchyActions.MOVE_DOWN,
                (parent, index) -> Optional.of(new Slot(parent, index + 2))
                        .filter(slot -> index + 1 < parent.children().size()));
        bind(
                HierarchyActions.MOVE_IN,
                (parent, index) -> index == 0
                        ? Optional.empty()
                        : Optional.of(new Slot(parent.children().get(index - 1), Integer.MAX_VALUE)));
        bind(
                HierarchyActions.MOVE_OUT,
                (parent, index) -> Optional.ofNullable(parent.parent())
                        .map(above -> new Slot(above, above.children().indexOf(parent) + 1)));
    }

    private void bind(ActionId act, Move move) {
        session.actions()
                .bind(act, () -> {
                    EntityNode entity = session.selected().get(0);
                    EntityNode parent = Objects.requireNonNull(entity.parent());
                    move.from(parent, parent.children().indexOf(entity))
                            .ifPresent(slot -> put(List.of(entity), slot.parent(), slot.index()));
                })
                .enabledWhen(() -> session.selected().size() == 1);
    }

    /** Puts entities in front of the parent's child with this index, or last, and selects them. */
    void put(List<EntityNode> entities, EntityNode parent, int index) {
        EntityNode before = index < parent.children().size() ? parent.children().get(index) : null;
        session.edit("Rearrange", gesture -> session.bench().entityEdits().reparent(gesture, entities, parent, before));
        session.selection().set(entities.stream().map(EntityNode::id).toList());
        outline.setOpen(parent, true);
    }
}
