package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;

/** The select tool's gizmo. It has no handles, and drags only what is selected already. */
final class NoGizmo implements Gizmo {
    private final Gizmo move = new MoveGizmo();

    @Override
    public String editLabel() {
        return move.editLabel();
    }

    @Override
    public Optional<Handle> handleAt(Pose pose, Vec2 screen) {
        return Optional.empty();
    }

    @Override
    public void draw(GraphicsContext graphics, Pose pose, Optional<Handle> hovered) {
        // The selection's outline is all that this tool shows.
    }

    @Override
    public Consumer<Pointer> startDrag(DragStart start) {
        return move.startDrag(start);
    }

    @Override
    public boolean dragsUnselected() {
        return false;
    }
}
