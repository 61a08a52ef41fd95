package dev.fermata.editor.entity;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.Message;
import java.util.Optional;

/** Undo and redo, in any kind of document. */
public record UndoCommands(ActiveWorld world, Reporter reporter) {
    public void bind(Actions actions) {
        actions.bind(EditActions.UNDO, this::undo)
                .enabledWhen(() -> world.undoLog().latest().isPresent())
                .labelledBy(() -> label("Undo", world.undoLog().latest()));
        actions.bind(EditActions.REDO, () -> world.undoLog().redo())
                .enabledWhen(() -> world.undoLog().nextRedo().isPresent())
                .labelledBy(() -> label("Redo", world.undoLog().nextRedo()));
    }

    /** In a play the edit may be from long ago and out of sight, so the console says which it was. */
    private void undo() {
        Edit edit = world.undoLog().latest().orElseThrow();
        world.undoLog().undo();
        boolean undone = world.undoLog().nextRedo().equals(Optional.of(edit));
        if (undone && world.scope().mode() != LoopState.Mode.EDITING) {
            reporter.report(Message.of(Message.Level.PAUSE, "undone: " + edit.label()));
        }
    }

    private static String label(String verb, Optional<Edit> edit) {
        return verb + edit.map(each -> " " + each.label()).orElse("");
    }
}
