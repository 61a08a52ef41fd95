package dev.fermata.editor.panel.timeline;

import dev.fermata.runtime.play.TakeEditor;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Press;
import java.util.Optional;

/** A drag in a lane of the piano roll. The game is simulated again as it goes, and its release makes one step of undo. */
final class PressDrag {
    /** What the drag does. */
    enum Kind {
        DRAW("Draw a key press"),
        ERASE("Erase input"),
        MOVE("Move key press"),
        MOVE_START("Stretch key press"),
        MOVE_END("Stretch key press");

        private final String label;

        Kind(String label) {
            this.label = label;
        }
    }

    private final Kind kind;
    private final Press original;
    private final long anchor;
    private final TakeEditor.InputGesture gesture;

    /** For drawing and erasing, the press is the one frame at which the drag began. */
    PressDrag(Kind kind, Press original, long anchor, TakeEditor editor) {
        this.kind = kind;
        this.original = original;
        this.anchor = anchor;
        gesture = editor.begin(kind.label);
    }

    /** Shows the edit with the pointer at this frame. Returns the press that it leaves, if it leaves one. */
    Optional<Press> moveTo(long frame) {
        long moved = frame - anchor;
        Press next = switch (kind) {
            case DRAW, ERASE -> original.startingAt(frame).endingAt(Math.max(anchor, frame));
            case MOVE -> original.movedBy(moved);
            case MOVE_START -> original.startingAt(original.first() + moved);
            case MOVE_END -> original.endingAt(original.last() + moved);
        };
        gesture.preview(track -> switch (kind) {
            case DRAW -> InputEdit.press(track, next);
            case ERASE -> InputEdit.erase(track, next);
            case MOVE, MOVE_START, MOVE_END -> InputEdit.replace(track, original, next);
        });
        return Optional.of(next).filter(press -> kind != Kind.ERASE);
    }

    void commit() {
        gesture.commit();
    }

    /** Returns the press that was being changed, as it is again. */
    Press cancel() {
        gesture.cancel();
        return original;
    }
}
