package dev.fermata.editor.entity;

import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.action.Actions;

/** Groups the selection under a new entity, and takes groups apart. The result is selected. */
record GroupCommands(HandEdits edits, Selection selection) {
    void bind(Actions actions) {
        actions.bind(
                        EntityActions.GROUP,
                        () -> edits.perform(
                                "Group",
                                gesture -> selection.set(edits.world()
                                        .grouping()
                                        .group(gesture, selection.entities(), "Group")
                                        .id())))
                .enabledWhen(() -> !selection.entities().isEmpty());
        actions.bind(
                        EntityActions.UNGROUP,
                        () -> edits.perform(
                                "Ungroup",
                                gesture ->
                                        selection.set(edits.world().grouping().ungroup(gesture, selection.entities()))))
                .enabledWhen(() -> selection.entities().stream()
                        .anyMatch(entity -> !entity.children().isEmpty()));
    }
}
