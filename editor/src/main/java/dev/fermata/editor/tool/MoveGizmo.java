package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.runtime.take.Pose;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import org.objectweb.asm.Handle;

/** Two arrows along the world's axes, and a square that moves freely. Shift keeps to the nearer axis. */
final class MoveGizmo implements Gizmo {
    private static final Vec2 RIGHT = new Vec2(1, 0);
    private static final Vec2 DOWN = new Vec2(0, 1);

    /** The middle and the arrows' heads, as offsets on screen. They come before an edge that lies under them. */
    static final List<Vec2> GRIPS = List.of(Vec2.ZERO, RIGHT.times(LENGTH), DOWN.times(LENGTH));

    @Override
    public String editLabel() {
        return "Move";
    }

    @Override
    public Optional<Handle> handleAt(Pose pose, Vec2 screen) {
        return pose.axisAt(screen, RIGHT, DOWN);
    }

    @Override
    public void draw(GraphicsContext graphics, Pose pose, Optional<Handle> hovered) {
        Vec2 x = Gizmo.drawAxis(graphics, pose, RIGHT, Handle.X, hovered);
        graphics.fillPolygon(new double[] {x.x(), x.x() + 12, x.x()}, new double[] {x.y() - 5, x.y(), x.y() + 5}, 3);
        Vec2 y = Gizmo.drawAxis(graphics, pose, DOWN, Handle.Y, hovered);
        graphics.fillPolygon(new double[] {y.x() - 5, y.x(), y.x() + 5}, new double[] {y.y(), y.y() + 12, y.y()}, 3);
        Gizmo.drawMiddle(graphics, pose, hovered);
    }

    @Override
    public Consumer<Pointer> startDrag(DragStart start) {
        return pointer -> {
            Vec2 moved = pointer.world().minus(start.pointer().world());
            Handle axis = start.handle() == Handle.FREE && pointer.shift()
                    ? Math.abs(moved.x()) >= Math.abs(moved.y()) ? Handle.X : Handle.Y
                    : start.handle();
            start.edit()
                    .move(start.snapper()
                            .offset(start.footprint(), moved, pointer, axis != Handle.Y, axis != Handle.X));
        };
    }
}
