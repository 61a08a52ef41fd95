package dev.fermata.editor.entity;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.Arrangement;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.EntityNode;
import java.util.function.Predicate;

/** Hides, locks, aligns and distributes the selected entities. */
record SelectionCommands(HandEdits edits, Selection selection, SceneDrawings drawings) {
    void bind(Actions actions) {
        bindToggle(actions, EntityActions.TOGGLE_VISIBLE, "visible", EntityInfo::visible);
        bindToggle(actions, EntityActions.TOGGLE_LOCKED, "locked", EntityInfo::locked);
        for (Arrangement arrangement : Arrangement.values()) {
            ActionId id = actionFor(arrangement);
            int fewest = arrangement.spreads() ? 3 : 2;
            actions.bind(
                            id,
                            () -> edits.perform(
                                    id.label(),
                                    gesture -> arrangement.apply(
                                            edits.world().editable(), gesture, selection.entities(), this::bounds)))
                    .enabledWhen(() -> selection.entities().size() >= fewest);
        }
    }

    /** Every selected entity gets the opposite of the first one's flag. */
    private void bindToggle(Actions actions, ActionId id, String field, Predicate<EntityInfo> flag) {
        actions.bind(id, () -> {
                    Value next = Value.of(!flag.test(selection.entities().get(0).info()));
                    edits.perform(
                            id.label(),
                            gesture -> selection
                                    .entities()
                                    .forEach(entity -> gesture.write(
                                            new Address.OfField(entity.id(), Components.INFO, field), next)));
                })
                .enabledWhen(() -> !selection.entities().isEmpty());
    }

    private Rect bounds(EntityNode entity) {
        return drawings.bounds(entity.subtree()).orElseThrow();
    }

    private static ActionId actionFor(Arrangement arrangement) {
        return switch (arrangement) {
            case LEFT -> EntityActions.ALIGN_LEFT;
            case CENTER -> EntityActions.ALIGN_CENTER;
            case RIGHT -> EntityActions.ALIGN_RIGHT;
            case TOP -> EntityActions.ALIGN_TOP;
            case MIDDLE -> EntityActions.ALIGN_MIDDLE;
            case BOTTOM -> EntityActions.ALIGN_BOTTOM;
            case SPREAD_HORIZONTALLY -> EntityActions.DISTRIBUTE_HORIZONTALLY;
            case SPREAD_VERTICALLY -> EntityActions.DISTRIBUTE_VERTICALLY;
        };
    }
}
