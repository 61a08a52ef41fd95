package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;

/** Two arrows along the world's axes, and a square that moves freely. Shift keeps to the nearer axis. */
final class MoveGizmo implements Gizmo {
    private static final Vec2 RIGHT = new Vec2(1, 0);
    private static final Vec2 DOWN = new Vec2(0, 1);

    @Override
    public String verb() {
        return "Move";
    }

    @Override
    public Optional<Handle> handleAt(Pose pose, Vec2 screen) {
        return pose.axisAt(screen, RIGHT, DOWN);
    }

    @Override
    public void draw(GraphicsContext graphics, Pose pose, Optional<Handle> hot) {
        Vec2 x = Gizmo.drawAxis(graphics, pose, RIGHT, Handle.X, hot);
        graphics.fillPolygon(new double[] {x.x(), x.x() + 12, x.x()}, new double[] {x.y() - 5, x.y(), x.y() + 5}, 3);
        Vec2 y = Gizmo.drawAxis(graphics, pose, DOWN, Handle.Y, hot);
        graphics.fillPolygon(new double[] {y.x() - 5, y.x(), y.x() + 5}, new double[] {y.y(), y.y() + 12, y.y()}, 3);
        Gizmo.drawMiddle(graphics, pose, hot);
    }

    @Override
    public Consumer<Pointer> grab(Grab grab) {
        Vec2 pivot = grab.pose().world();
        return pointer -> {
            Vec2 pulled = pointer.world().minus(grab.start().world());
            Handle axis = grab.handle() == Handle.FREE && pointer.shift()
                    ? Math.abs(pulled.x()) >= Math.abs(pulled.y()) ? Handle.X : Handle.Y
                    : grab.handle();
            Vec2 offset = grab.snapping()
                    .position(pivot.plus(pulled), pointer, grab.zoom())
                    .minus(pivot);
            grab.edit().move(new Vec2(axis == Handle.Y ? 0 : offset.x(), axis == Handle.X ? 0 : offset.y()));
        };
    }
}
