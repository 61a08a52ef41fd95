package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.runtime.take.Pose;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import org.objectweb.asm.Handle;

/** Two handles along the entity's own axes, and a square that scales both ways. Shift makes either scale both. */
final class ScaleGizmo implements Gizmo {
    /** Dragging up and to the right enlarges. */
    private static final Vec2 LARGER = new Vec2(1, -1);

    @Override
    public String editLabel() {
        return "Scale";
    }

    @Override
    public Optional<Handle> handleAt(Pose pose, Vec2 screen) {
        return pose.axisAt(screen, pose.xAxis(), pose.yAxis());
    }

    @Override
    public void draw(GraphicsContext graphics, Pose pose, Optional<Handle> hovered) {
        for (Handle handle : List.of(Handle.X, Handle.Y)) {
            Vec2 end =
                    Gizmo.drawAxis(graphics, pose, handle == Handle.X ? pose.xAxis() : pose.yAxis(), handle, hovered);
            graphics.fillRect(end.x() - 5, end.y() - 5, 10, 10);
        }
        Gizmo.drawMiddle(graphics, pose, hovered);
    }

    @Override
    public Consumer<Pointer> startDrag(DragStart start) {
        Pose pose = start.pose();
        Vec2 from = start.pointer().screen().minus(pose.screen());
        double zoom = start.view().transform().zoom();
        return pointer -> {
            // The way is taken in the world, since the view may scroll during the drag.
            Vec2 to = from.plus(pointer.world().minus(start.pointer().world()).times(zoom));
            double factor = start.view().snapping().factor(factor(start.handle(), pose, from, to), pointer);
            boolean both = start.handle() == Handle.FREE || pointer.shift();
            start.edit()
                    .scale(
                            pose.world(),
                            both || start.handle() == Handle.X ? factor : 1,
                            both || start.handle() == Handle.Y ? factor : 1);
        };
    }

    /** The dragged point follows the pointer, except close to the pivot, where one pixel would change the scale too much. */
    private static double factor(Handle handle, Pose pose, Vec2 from, Vec2 to) {
        if (handle == Handle.FREE) {
            return from.length() > 2 * HIT_RADIUS
                    ? to.length() / from.length()
                    : Math.pow(2, to.minus(from).dot(LARGER) / (2 * LENGTH));
        }
        Vec2 axis = handle == Handle.X ? pose.xAxis() : pose.yAxis();
        return to.dot(axis) / from.dot(axis);
    }
}
