package dev.fermata.runtime.transform;

import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import java.util.List;
import java.util.Optional;

/** Makes upright rectangles. */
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
}
