package dev.fermata.editor.tool;

import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.NineSlice;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.OriginEdit;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.menu.MenuFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Pivots;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.Optional;
import javafx.scene.paint.Color;

/**
 * An entity's shape, panel or collider, as a box whose edges can be dragged.
 *
 * @param box in the entity's own space
 * @param round whether it is a circle, which keeps its middle
 * @param longest the greatest width and height
 * @param label the name of the step of undo
 */
record Resizable(EntityNode entity, Rect box, boolean round, double longest, Color color, String label, Writer writer) {
    /** Gives the outline another box, in the space that the entity had when the drag began. */
    interface Writer {
        void write(Gesture gesture, OriginEdit origin, Rect box);
    }

    /** A drag makes nothing thinner than this many pixels. */
    static final double THINNEST = 1;

    /** The entity's shape or nine-slice panel, or the collider of one that draws nothing, such as a zone. */
    static Optional<Resizable> of(EntityNode entity) {
        Shape shape = entity.get(Components.SHAPE);
        if (shape != null) {
            return Optional.of(ofShape(entity, shape));
        }
        if (entity.has(MenuFeature.NINE_SLICE) && entity.has(Components.SPRITE)) {
            return Optional.of(ofPanel(entity));
        }
        return colliderOf(entity)
                .filter(collider -> !DrawListBuilder.hasFigure(entity))
                .map(collider -> {
                    Writer writer = (gesture, origin, box) -> {
                        origin.moveTo(box.center().minus(collider.offset()));
                        gesture.write(entity, PhysicsFeature.COLLIDER, sized(collider, box.width(), box.height()));
                    };
                    return new Resizable(
                            entity,
                            boxOf(collider),
                            isRound(collider),
                            Double.MAX_VALUE,
                            Theme.ACCENT,
                            "Resize",
                            writer);
                });
    }

    /** The entity's collider alone. The entity stays where it is. */
    static Optional<Resizable> ofCollider(EntityNode entity) {
        return colliderOf(entity).map(collider -> {
            Writer writer = (gesture, origin, box) -> gesture.write(
                    entity,
                    PhysicsFeature.COLLIDER,
                    sized(collider, box.width(), box.height())
                            .withOffset(OriginEdit.relativeTo(
                                    boxOf(collider).center().minus(box.center()), collider.offset())));
            return new Resizable(
                    entity,
                    boxOf(collider),
                    isRound(collider),
                    Double.MAX_VALUE,
                    Gizmo.Y_COLOR,
                    "Reshape collider",
                    writer);
        });
    }

    private static Resizable ofShape(EntityNode entity, Shape shape) {
        Rect old = new Figure.Primitive(shape).box();
        boolean round = shape.kind() == Shape.Kind.CIRCLE;
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        Writer writer = (gesture, origin, box) -> {
            origin.moveTo(box.center());
            gesture.write(
                    entity,
                    Components.SHAPE,
                    round ? shape.withRadius(box.width() / 2) : shape.withSize(box.width(), box.height()));
            if (collider != null) {
                gesture.write(entity, PhysicsFeature.COLLIDER, following(collider, round, old, box, box.center()));
            }
        };
        return new Resizable(entity, old, round, Double.MAX_VALUE, Theme.ACCENT, "Resize", writer);
    }

    private static Resizable ofPanel(EntityNode entity) {
        NineSlice panel = entity.getOrInitial(MenuFeature.NINE_SLICE);
        Sprite sprite = entity.getOrInitial(Components.SPRITE);
        Vec2 middle = Pivots.middle(sprite, panel.width(), panel.height());
        Rect old = new Rect(
                middle.x() - panel.width() / 2, middle.y() - panel.height() / 2, panel.width(), panel.height());
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        Writer writer = (gesture, origin, box) -> {
            Vec2 pivot = box.center().minus(Pivots.middle(sprite, box.width(), box.height()));
            origin.moveTo(pivot);
            gesture.write(entity, MenuFeature.NINE_SLICE, panel.withSize(box.width(), box.height()));
            if (collider != null) {
                gesture.write(entity, PhysicsFeature.COLLIDER, following(collider, false, old, box, pivot));
            }
        };
        return new Resizable(entity, old, false, NineSlice.MAX_SIDE, Theme.ACCENT, "Resize", writer);
    }

    /** A collider with the figure's kind of outline keeps its margins. Any other stays as it is in the world. */
    private static Collider following(Collider collider, boolean round, Rect old, Rect box, Vec2 origin) {
        if (collider.usesPoints() || isRound(collider) != round) {
            return collider.withOffset(OriginEdit.relativeTo(origin, collider.offset()));
        }
        Rect own = boxOf(collider);
        return sized(
                        collider,
                        grown(own.width(), box.width() - old.width()),
                        grown(own.height(), box.height() - old.height()))
                .withOffset(OriginEdit.relativeTo(origin.minus(box.center().minus(old.center())), collider.offset()));
    }

    private static double grown(double size, double by) {
        return by == 0 ? size : Math.max(THINNEST, Rounding.denoise(size, size + by));
    }

    private static Optional<Collider> colliderOf(EntityNode entity) {
        return Optional.ofNullable(entity.get(PhysicsFeature.COLLIDER)).filter(collider -> !collider.usesPoints());
    }

    private static boolean isRound(Collider collider) {
        return collider.kind() == Collider.Kind.CIRCLE;
    }

    private static Rect boxOf(Collider collider) {
        double width = isRound(collider) ? 2 * collider.radius() : collider.width();
        double height = isRound(collider) ? width : collider.height();
        return new Rect(collider.offset().x() - width / 2, collider.offset().y() - height / 2, width, height);
    }

    private static Collider sized(Collider collider, double width, double height) {
        return isRound(collider) ? collider.withRadius(width / 2) : collider.withSize(width, height);
    }

    /** The point of the box that a side stands for: -1, 0 or 1 along each axis. */
    Vec2 pointAt(Vec2 side) {
        return box.center().plus(new Vec2(side.x() * box.width() / 2, side.y() * box.height() / 2));
    }

    /** The edge or the corner on a side. Of a circle it is a point. */
    Rect edgeAt(Vec2 side) {
        Vec2 along =
                round ? Vec2.ZERO : new Vec2(side.x() == 0 ? box.width() / 2 : 0, side.y() == 0 ? box.height() / 2 : 0);
        return Rect.between(pointAt(side).minus(along), pointAt(side).plus(along));
    }
}
