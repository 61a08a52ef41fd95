package dev.fermata.runtime.transform;

import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import java.util.List;
import java.util.Optional;

/** Makes and measures upright rectangles. */
public final class Boxes {
    private Boxes() {}

    /** A rectangle with its middle at the origin. */
    public static Rect centered(double width, double height) {
        return new Rect(-width / 2, -height / 2, width, height);
    }

    /** The box around a shape in its entity's space, without the stroke's width. */
    public static Rect of(Shape shape) {
        return shape.kind() == Shape.Kind.CIRCLE
                ? centered(2 * shape.radius(), 2 * shape.radius())
                : centered(shape.width(), shape.height());
    }

    /** It is empty for no points. */
    public static Optional<Rect> around(List<Vec2> points) {
        return points.stream().map(point -> Rect.between(point, point)).reduce(Rect::union);
    }

    /** Rounds each edge to a whole number, so that two rectangles which touch still do. */
    public static Rect rounded(Rect box) {
        return Rect.between(
                new Vec2(Math.rint(box.x()), Math.rint(box.y())),
                new Vec2(Math.rint(box.right()), Math.rint(box.bottom())));
    }

    /** How far a point is from a box. It is 0 inside. */
    public static double distance(Rect box, Vec2 point) {
        return point.distanceTo(nearest(box, point));
    }

    /** The point in a box that is nearest to this one. */
    public static Vec2 nearest(Rect box, Vec2 point) {
        return new Vec2(
                Math.max(box.x(), Math.min(point.x(), box.right())),
                Math.max(box.y(), Math.min(point.y(), box.bottom())));
    }
}
