package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.take.Pose;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.objectweb.asm.Handle;

/** A ring that rotates the selection. Several turns add up, since rotations aren't wrapped. */
final class RotateGizmo implements Gizmo {
    @Override
    public String editLabel() {
        return "Rotate";
    }

    @Override
    public Optional<Handle> handleAt(Pose pose, Vec2 screen) {
        return Optional.of(Handle.FREE)
                .filter(ring -> Math.abs(screen.distanceTo(pose.screen()) - LENGTH) <= HIT_RADIUS);
    }

    @Override
    public void draw(GraphicsContext graphics, Pose pose, Optional<Handle> hovered) {
        Vec2 at = pose.screen();
        Vec2 mark = at.plus(pose.xAxis().times(LENGTH));
        graphics.setStroke(hovered.isPresent() ? Color.WHITE : Theme.ACCENT);
        graphics.setLineWidth(2);
        OutlinePainter.ring(graphics, at, LENGTH);
        graphics.setLineWidth(1);
        graphics.strokeLine(at.x(), at.y(), mark.x(), mark.y());
        graphics.setFill(X_COLOR);
        OutlinePainter.dot(graphics, mark, 5);
    }

    @Override
    public Consumer<Pointer> startDrag(DragStart start) {
        Vec2 pivot = start.pose().world();
        double startAngle = start.pointer().world().minus(pivot).angle();
        return new Consumer<>() {
            private double turned;

            @Override
            public void accept(Pointer pointer) {
                turned += Math.IEEEremainder(pointer.world().minus(pivot).angle() - startAngle - turned, 360);
                start.edit().rotate(pivot, start.view().snapping().angle(turned, pointer));
            }
        };
    }
}
