package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.Theme;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A ring. Going round more than once adds up, since rotations aren't wrapped. */
final class RotateGizmo implements Gizmo {
    @Override
    public String verb() {
        return "Rotate";
    }

    @Override
    public Optional<Handle> handleAt(Pose pose, Vec2 screen) {
        return Optional.of(Handle.FREE).filter(ring -> Math.abs(screen.distanceTo(pose.screen()) - REACH) <= GRIP);
    }

    @Override
    public void draw(GraphicsContext graphics, Pose pose, Optional<Handle> hot) {
        Vec2 at = pose.screen();
        Vec2 mark = at.plus(pose.xAxis().times(REACH));
        graphics.setStroke(hot.isPresent() ? Color.WHITE : Theme.ACCENT);
        graphics.setLineWidth(2);
        graphics.strokeOval(at.x() - REACH, at.y() - REACH, 2 * REACH, 2 * REACH);
        graphics.setLineWidth(1);
        graphics.strokeLine(at.x(), at.y(), mark.x(), mark.y());
        graphics.setFill(X_COLOR);
        graphics.fillOval(mark.x() - 5, mark.y() - 5, 10, 10);
    }

    @Override
    public Consumer<Pointer> grab(Grab grab) {
        Vec2 pivot = grab.pose().world();
        double startAngle = grab.start().world().minus(pivot).angle();
        return new Consumer<>() {
            private double turned;

            @Override
            public void accept(Pointer pointer) {
                turned += Math.IEEEremainder(pointer.world().minus(pivot).angle() - startAngle - turned, 360);
                grab.edit().rotate(pivot, grab.snapping().angle(turned, pointer));
            }
        };
    }
}
