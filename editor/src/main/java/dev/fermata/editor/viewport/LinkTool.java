package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.EntityLink;
import dev.fermata.editor.model.Eyedropper;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Pointer;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseDragEvent;

/** Sets entity references: with the eyedropper, or by a drag of an arrow's tip. All else goes to the chosen tool. */
record LinkTool(Supplier<Tool> chosen, LinkArrows arrows, Eyedropper eyedropper, Picker picker, HandEdits edits)
        implements Tool {
    /** The eyedropper's button may be dragged here, too. */
    void attachTo(Node viewport) {
        viewport.addEventHandler(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> picker.view()
                        .pointer()
                        .filter(pointer -> eyedropper.isActive())
                        .ifPresent(this::pick));
    }

    @Override
    public Drag press(Pointer pointer) {
        if (eyedropper.isActive()) {
            return new Click(() -> pick(pointer));
        }
        return arrows.handleAt(pointer.screen())
                .<Drag>map(link -> new TipDrag(this, link, pointer))
                .orElseGet(() -> chosen.get().press(pointer));
    }

    @Override
    public Optional<Drag> pressSecondary(Pointer pointer) {
        return eyedropper.isActive()
                ? Optional.of(new Click(eyedropper::cancel))
                : chosen.get().pressSecondary(pointer);
    }

    @Override
    public boolean dismiss() {
        return !eyedropper.isActive() && chosen.get().dismiss();
    }

    @Override
    public Optional<Cursor> cursor(Pointer pointer) {
        return eyedropper.isActive() ? Optional.empty() : chosen.get().cursor(pointer);
    }

    @Override
    public boolean nudge(Gesture gesture, Vec2 direction, double pixels) {
        return chosen.get().nudge(gesture, direction, pixels);
    }

    @Override
    public boolean hasSelectedCells() {
        return chosen.get().hasSelectedCells();
    }

    @Override
    public Optional<Vec2> cellBeside(Vec2 world, Vec2 steps) {
        return chosen.get().cellBeside(world, steps);
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        if (!eyedropper.isActive()) {
            chosen.get().draw(graphics, hover);
            return;
        }
        OutlinePainter.advice(
                graphics,
                picker.view().transform(),
                "Point at an entity, here or in the hierarchy. Esc cancels.",
                LinkArrows.COLOR);
        hover.ifPresent(pointer -> markTarget(graphics, pointer, eyedropper::accepts));
    }

    private void pick(Pointer pointer) {
        targetAt(pointer, eyedropper::accepts).ifPresent(eyedropper::pick);
    }

    private Optional<EntityNode> targetAt(Pointer pointer, Predicate<EntityNode> fits) {
        return picker.at(pointer.world()).stream().filter(fits).findFirst();
    }

    private void markTarget(GraphicsContext graphics, Pointer pointer, Predicate<EntityNode> fits) {
        targetAt(pointer, fits).ifPresent(target -> {
            Rect box = picker.drawings()
                    .bounds(List.of(target))
                    .map(picker.view().transform().toScreen()::apply)
                    .orElseGet(() -> Rect.between(arrows.placeOf(target), arrows.placeOf(target)))
                    .grown(4);
            OutlinePainter.edged(
                    graphics, LinkArrows.COLOR, () -> OutlinePainter.polygon(graphics, Outlines.corners(box)));
            LinkArrows.caption(graphics, target.label(), pointer.screen().plus(new Vec2(0, -18)));
        });
    }

    /** Changes nothing before its release. A release over nothing that fits leaves the link as it was. */
    private static final class TipDrag implements Drag {
        private final LinkTool tool;
        private final EntityLink link;
        private final Pointer start;
        private Pointer last;
        private boolean moved;

        TipDrag(LinkTool tool, EntityLink link, Pointer start) {
            this.tool = tool;
            this.link = link;
            this.start = start;
            last = start;
        }

        @Override
        public void move(Pointer pointer) {
            last = pointer;
            moved |= pointer.isDraggedFrom(start);
        }

        @Override
        public void release() {
            if (!moved) {
                // The handle lies on the link's target, and a click there is meant for that.
                tool.chosen.get().press(start).release();
            } else if (link.source().alive()) {
                tool.targetAt(last, this::fits).ifPresent(target -> link.retarget(tool.edits, target));
            }
        }

        @Override
        public void cancel() {}

        @Override
        public void draw(GraphicsContext graphics) {
            if (moved && link.source().alive()) {
                LinkArrows.arrow(graphics, tool.arrows.placeOf(link.source()), last.screen());
                tool.markTarget(graphics, last, this::fits);
            }
        }

        private boolean fits(EntityNode entity) {
            return entity != link.source() && EntityLink.fits(tool.edits.world().schema(), link.type(), entity);
        }
    }
}
