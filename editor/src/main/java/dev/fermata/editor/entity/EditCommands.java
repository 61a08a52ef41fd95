package dev.fermata.editor.entity;

import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Undo, redo, duplicating and selecting. While a tile tool is active, the last two work on cells. */
record EditCommands(HandEdits edits, Selection selection, Tools tools, EntityPlacer placer, Reporter reporter) {
    void bind(Actions actions) {
        BooleanSupplier any = () -> !selection.entities().isEmpty();
        new UndoCommands(edits.world(), reporter).bind(actions);
        actions.bind(EditActions.DUPLICATE, this::duplicate).enabledWhen(any);
        actions.bind(EditActions.SELECT_ALL, this::selectAll);
        actions.bind(SharedActions.SELECT_NONE, this::selectNone).enabledWhen(any);
    }

    private void duplicate() {
        if (tools.isPainting()) {
            tools.tiles().duplicate();
        } else {
            edits.perform("Duplicate", gesture -> {
                List<String> copies = entities().duplicate(gesture, selection.entities());
                placer.selectAndSetApart(gesture, copies);
            });
        }
    }

    private void selectAll() {
        if (tools.isPainting()) {
            tools.tiles().selectAll();
        } else {
            selection.set(root().subtree(node -> !node.info().locked()).stream()
                    .skip(1)
                    .map(EntityNode::id)
                    .toList());
        }
    }

    private void selectNone() {
        if (tools.tiles().hasSelection()) {
            tools.tiles().selectNone();
        } else {
            selection.clear();
        }
    }

    private EntityEdits entities() {
        return edits.world().entityEdits();
    }

    private EntityNode root() {
        return edits.world().editable().world().root();
    }
}
