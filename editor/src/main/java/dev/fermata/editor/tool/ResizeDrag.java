package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Footprint;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.OriginEdit;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.transform.Matrix;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Drags an edge or a corner of an outline, as one edit. The opposite one stays where it is, and with Shift the
 * proportions do too. A drag that is too short counts as a click.
 */
final class ResizeDrag implements Tool.Drag {
    private final Picker picker;
    private final EditableWorld editable;
    private final Resizable target;
    private final Vec2 side;
    private final Pointer pressed;
    private final Runnable click;
    private final Matrix toWorld;
    private final Snapper snapper;
    private final Gesture gesture;
    private final OriginEdit origin;
    private @Nullable Rect box;

    /** The side is -1, 0 or 1 along each of the entity's axes. */
    ResizeDrag(Picker picker, Resizable target, Vec2 side, Pointer pressed, Runnable click) {
        this.picker = picker;
        this.target = target;
        this.side = side;
        this.pressed = pressed;
        this.click = click;
        editable = picker.world().editable();
        toWorld = editable.transforms().toWorld(target.entity());
        snapper = new Snapper(
                picker.view(), picker.drawings(), List.of(target.entity().id()));
        gesture = editable.edits().begin(target.label());
        origin = new OriginEdit(editable, gesture, target.entity());
    }

    @Override
    public void move(Pointer pointer) {
        boolean begun = box != null || pointer.isDraggedFrom(pressed);
        if (begun && target.entity().alive() && picker.world().editable() == editable) {
            box = resized(size(pointer), pointer.shift());
            target.writer().write(gesture, origin, box);
        }
    }

    @Override
    public void release() {
        gesture.commit();
        if (box == null) {
            click.run();
        }
    }

    @Override
    public void cancel() {
        gesture.cancel();
    }

    @Override
    public void draw(GraphicsContext graphics) {
        snapper.drawGuides(graphics);
        if (box != null) {
            String text = target.round()
                    ? "radius " + Lengths.format(box.width() / 2)
                    : Lengths.format(box.width()) + " × " + Lengths.format(box.height());
            picker.view()
                    .pointer()
                    .ifPresent(pointer -> OutlinePainter.caption(
                            graphics, text, pointer.screen().plus(new Vec2(44, -14)), Color.WHITE));
        }
    }

    /** An edge that is upright or level snaps in the world. A slanted one can't, so the size is rounded instead. */
    private Vec2 size(Pointer pointer) {
        Vec2 moved = pointer.world().minus(pressed.world());
        boolean upright = toWorld.xx() * toWorld.xy() == 0 && toWorld.yx() * toWorld.yy() == 0;
        if (upright) {
            Rect edge = toWorld.apply(target.edgeAt(side));
            Vec2 outward = toWorld.apply(side).minus(toWorld.origin());
            moved = snapper.offset(
                    new Footprint(edge, edge.center(), edge.center()),
                    moved,
                    pointer,
                    outward.x() != 0,
                    outward.y() != 0);
        }
        Vec2 local = toWorld.applyInverse(toWorld.origin().plus(moved))
                .orElse(Vec2.ZERO)
                .times(target.round() ? 2 : 1);
        Rect old = target.box();
        Vec2 size = new Vec2(old.width() + side.x() * local.x(), old.height() + side.y() * local.y());
        DocumentView view = picker.view();
        return upright
                ? size
                : view.snapping().position(size, pointer, view.transform().zoom());
    }

    private Rect resized(Vec2 size, boolean keepProportions) {
        Rect old = target.box();
        double width = side.x() == 0 ? old.width() : length(old.width(), size.x());
        double height = side.y() == 0 ? old.height() : length(old.height(), size.y());
        if (target.round()) {
            width = side.x() == 0 ? height : width;
            height = width;
        } else if (keepProportions && old.width() > 0 && old.height() > 0) {
            double factor =
                    Math.max(Math.abs(side.x()) * width / old.width(), Math.abs(side.y()) * height / old.height());
            width = length(old.width(), old.width() * factor);
            height = length(old.height(), old.height() * factor);
        }
        Vec2 middle = target.round()
                ? old.center()
                : old.center()
                        .plus(new Vec2(side.x() * (width - old.width()), side.y() * (height - old.height()))
                                .times(0.5));
        return new Rect(middle.x() - width / 2, middle.y() - height / 2, width, height);
    }

    private double length(double old, double wanted) {
        return Math.max(Resizable.THINNEST, Math.min(Rounding.denoise(old, wanted), target.longest()));
    }
}
