package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Snapping;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import java.util.Optional;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Moves the selection by the arrow keys. All that one held key does is one step of undo. */
final class Nudge {
    private final HandEdits edits;
    private final Selection selection;
    private final Snapping snapping;

    private @Nullable Gesture gesture;

    Nudge(HandEdits edits, Selection selection, Snapping snapping) {
        this.edits = edits;
        this.selection = selection;
        this.snapping = snapping;
    }

    /** Moves by a pixel, or by a grid cell with Shift or with snapping on. */
    void move(Vec2 direction, KeyEvent key, Tool tool) {
        if (selection.entities().isEmpty()) {
            return;
        }
        if (gesture == null || !gesture.isOpen()) {
            gesture = edits.begin("Nudge");
        }
        boolean byGrid = key.isShiftDown() || snapping.on().get() != key.isShortcutDown();
        double pixels = byGrid ? snapping.gridSize() : 1;
        if (!tool.nudge(gesture, direction, pixels)) {
            new TransformEdit(edits.world().editable(), gesture, selection.entities()).move(direction.times(pixels));
        }
    }

    void commit() {
        Optional.ofNullable(gesture).ifPresent(Gesture::commit);
    }

    void cancel() {
        Optional.ofNullable(gesture).ifPresent(Gesture::cancel);
    }
}
