package dev.fermata.editor.tool;

import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.OriginEdit;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Moves the selected sprite's pivot to a click, or with a drag. The picture, the collider and the children stay where
 * they are, so it is the entity's position that moves. Elsewhere it selects.
 */
record PivotTool(Picker picker, Selection selection, Tool fallback) implements Tool {
    private static final Color COLOR = Color.web("#ffa657");

    /** The corners, the middles of the edges and the middle, which pull the pivot. */
    private static final List<Vec2> STOPS = IntStream.range(0, 9)
            .mapToObj(i -> new Vec2(i % 3 / 2.0, Math.floorDiv(i, 3) / 2.0))
            .toList();

    /** A sprite with the size of its picture. */
    private record Target(EntityNode entity, Sprite sprite, Vec2 size) {
        /** Where a pivot lies in the entity's own space. */
        Vec2 placeOf(Vec2 pivot) {
            Vec2 way = pivot.minus(sprite.pivot());
            return new Vec2(way.x() * span().x(), way.y() * span().y());
        }

        /** The pixel of the picture that lies at a point of the entity's own space. */
        Vec2 pixelAt(Vec2 point) {
            return new Vec2(
                    (sprite.pivot().x() + point.x() / span().x()) * size.x(),
                    (sprite.pivot().y() + point.y() / span().y()) * size.y());
        }

        private Vec2 span() {
            return new Vec2(sprite.flipX() ? -size.x() : size.x(), sprite.flipY() ? -size.y() : size.y());
        }
    }

    @Override
    public Drag press(Pointer pointer) {
        return target().filter(target -> isOver(target, pointer))
                .<Drag>map(target -> new PivotDrag(picker, target))
                .orElseGet(() -> fallback.press(pointer));
    }

    @Override
    public Optional<Cursor> cursor(Pointer pointer) {
        return target().filter(target -> isOver(target, pointer)).map(target -> Cursor.CROSSHAIR);
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        Optional<Target> target = target();
        if (target.isEmpty()) {
            OutlinePainter.advice(
                    graphics, picker.view().transform(), "Select a sprite to move its pivot.", Color.WHITE);
            return;
        }
        Matrix toScreen = toScreen(target.get());
        graphics.setFill(Color.WHITE);
        STOPS.stream()
                .map(stop -> toScreen.apply(target.get().placeOf(stop)))
                .forEach(at -> OutlinePainter.dot(graphics, at, 2));
        Vec2 at = toScreen.origin();
        OutlinePainter.edged(graphics, COLOR, () -> {
            OutlinePainter.ring(graphics, at, 5);
            graphics.strokeLine(at.x() - 10, at.y(), at.x() + 10, at.y());
            graphics.strokeLine(at.x(), at.y() - 10, at.x(), at.y() + 10);
        });
    }

    private Optional<Target> target() {
        return selection
                .single()
                .filter(entity -> entity.has(Components.SPRITE))
                .flatMap(entity -> picker.drawings().of(entity).stream()
                        .map(Drawing::figure)
                        .filter(Figure.Picture.class::isInstance)
                        .map(Figure::bounds)
                        .findFirst()
                        .map(box -> new Target(
                                entity, entity.getOrInitial(Components.SPRITE), new Vec2(box.width(), box.height()))));
    }

    private boolean isOver(Target target, Pointer pointer) {
        Matrix toScreen = toScreen(target);
        Rect picture = Rect.between(target.placeOf(Vec2.ZERO), target.placeOf(new Vec2(1, 1)));
        return toScreen.apply(picture).grown(Gizmo.HIT_RADIUS).contains(pointer.screen())
                || toScreen.origin().distanceTo(pointer.screen()) <= 2 * Gizmo.HIT_RADIUS;
    }

    private Matrix toScreen(Target target) {
        return picker.toScreen(target.entity());
    }

    private static final class PivotDrag implements Drag {
        private final Picker picker;
        private final Target target;
        private final EditableWorld editable;
        private final Matrix shown;
        private final @Nullable Collider collider;
        private final Gesture gesture;
        private final OriginEdit origin;

        PivotDrag(Picker picker, Target target) {
            this.picker = picker;
            this.target = target;
            editable = picker.world().editable();
            shown = editable.transforms().shown(target.entity());
            collider = target.entity().get(PhysicsFeature.COLLIDER);
            gesture = editable.edits().begin("Move pivot");
            origin = new OriginEdit(editable, gesture, target.entity());
        }

        @Override
        public void move(Pointer pointer) {
            EntityNode entity = target.entity();
            if (!entity.alive()
                    || !entity.has(Components.SPRITE)
                    || picker.world().editable() != editable) {
                return;
            }
            Vec2 pivot = pivotAt(pointer);
            Vec2 place = target.placeOf(pivot);
            origin.moveTo(place);
            gesture.write(
                    entity,
                    Components.SPRITE,
                    entity.getOrInitial(Components.SPRITE).withPivot(pivot));
            if (collider != null) {
                gesture.write(
                        entity,
                        PhysicsFeature.COLLIDER,
                        collider.withOffset(OriginEdit.relativeTo(place, collider.offset())));
            }
        }

        @Override
        public void release() {
            gesture.commit();
        }

        @Override
        public void cancel() {
            gesture.cancel();
        }

        /** The nearest stop if one is in reach and Ctrl is up, and otherwise a pixel of the picture. */
        private Vec2 pivotAt(Pointer pointer) {
            DocumentView view = picker.view();
            ToDoubleFunction<Vec2> distance = stop ->
                    view.transform().toScreen(shown.apply(target.placeOf(stop))).distanceTo(pointer.screen());
            Vec2 pixel = view.snapping()
                    .rounded(
                            target.pixelAt(shown.applyInverse(pointer.world()).orElse(Vec2.ZERO)),
                            view.transform().zoom());
            return STOPS.stream()
                    .min(Comparator.comparingDouble(distance))
                    .filter(stop -> !pointer.shortcut() && distance.applyAsDouble(stop) <= Gizmo.HIT_RADIUS)
                    .orElseGet(() -> new Vec2(
                            pixel.x() / target.size().x(),
                            pixel.y() / target.size().y()));
        }
    }
}
