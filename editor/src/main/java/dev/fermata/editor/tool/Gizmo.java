package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Footprint;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.edit.TransformEdit;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Handles around the selection, and what dragging them does. Handles are drawn and hit in screen pixels. */
interface Gizmo {
    /** The length of an axis, and the radius of the ring. */
    double LENGTH = 64;

    /** A press within this many pixels of a handle hits it. */
    double HIT_RADIUS = 7;

    Color X_COLOR = Color.web("#ff5d55");
    Color Y_COLOR = Color.web("#46c759");

    /** What is dragged. {@code FREE} is the middle, the ring, or the entity itself. */
    enum Handle {
        FREE,
        X,
        Y
    }

    /**
     * Where the gizmo stands.
     *
     * @param screen the pivot on screen
     * @param xAxis the unit direction of a single entity's own x axis, or of the world's for several
     */
    record Pose(Vec2 world, Vec2 screen, Vec2 xAxis, Vec2 yAxis) {
        /** The handle at the pivot or along one of the two directions. */
        Optional<Handle> axisAt(Vec2 point, Vec2 x, Vec2 y) {
            Vec2 offset = point.minus(screen);
            if (Math.max(Math.abs(offset.x()), Math.abs(offset.y())) <= HIT_RADIUS) {
                return Optional.of(Handle.FREE);
            }
            return isAlong(offset, x)
                    ? Optional.of(Handle.X)
                    : isAlong(offset, y) ? Optional.of(Handle.Y) : Optional.empty();
        }

        private static boolean isAlong(Vec2 offset, Vec2 axis) {
            double along = offset.dot(axis);
            return along > 0 && along <= LENGTH + HIT_RADIUS && offset.distanceTo(axis.times(along)) <= HIT_RADIUS - 2;
        }
    }

    /** What a drag starts from. */
    record DragStart(
            Handle handle,
            Pose pose,
            Pointer pointer,
            TransformEdit edit,
            DocumentView view,
            Snapper snapper,
            Footprint footprint) {}

    /** The name of the step of undo. */
    String editLabel();

    Optional<Handle> handleAt(Pose pose, Vec2 screen);

    void draw(GraphicsContext graphics, Pose pose, Optional<Handle> hovered);

    /** Returns the function that applies the drag for each new position of the pointer. */
    Consumer<Pointer> startDrag(DragStart start);

    /** Whether dragging an entity that isn't selected moves it. Otherwise that draws a selection box. */
    default boolean dragsUnselected() {
        return true;
    }

    /** Draws a line out from the pivot, and leaves its colour as the fill for its end. */
    static Vec2 drawAxis(GraphicsContext graphics, Pose pose, Vec2 direction, Handle handle, Optional<Handle> hovered) {
        Color color = hovered.equals(Optional.of(handle)) ? Color.WHITE : handle == Handle.X ? X_COLOR : Y_COLOR;
        Vec2 end = pose.screen().plus(direction.times(LENGTH - HIT_RADIUS));
        graphics.setStroke(color);
        graphics.setFill(color);
        graphics.setLineWidth(2);
        graphics.strokeLine(pose.screen().x(), pose.screen().y(), end.x(), end.y());
        return end;
    }

    static void drawMiddle(GraphicsContext graphics, Pose pose, Optional<Handle> hovered) {
        double half = hovered.equals(Optional.of(Handle.FREE)) ? 6 : 4.5;
        graphics.setFill(Color.WHITE);
        graphics.setStroke(Theme.ACCENT);
        graphics.setLineWidth(1.5);
        OutlinePainter.squareHandle(graphics, pose.screen(), half);
    }
}
