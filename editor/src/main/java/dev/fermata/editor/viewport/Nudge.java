package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Snapping;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import java.util.Optional;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Moves the selection by the arrow keys. All that one held key does is one step of undo. */
final class Nudge {
    private final Session session;
    private @Nullable Gesture gesture;

    Nudge(Session session) {
        this.session = session;
    }

    /** By a pixel, or by the grid with Shift or with snapping on. */
    void move(Vec2 direction, KeyEvent key, @Nullable Tool tool) {
        if (session.selected().isEmpty()) {
            return;
        }
        if (gesture == null || !gesture.isOpen()) {
            gesture = session.stage().edits().begin("Nudge");
        }
        if (tool != null && tool.nudge(gesture, direction)) {
            return;
        }
        boolean byGrid =
                key.isShiftDown() || new Snapping(session.settings()).on().get() != key.isShortcutDown();
        new TransformEdit(session.stage(), gesture, session.selected())
                .move(direction.times(byGrid ? session.settings().gridSize().get() : 1));
    }

    void commit() {
        Optional.ofNullable(gesture).ifPresent(Gesture::commit);
    }

    void cancel() {
        Optional.ofNullable(gesture).ifPresent(Gesture::cancel);
    }
}
