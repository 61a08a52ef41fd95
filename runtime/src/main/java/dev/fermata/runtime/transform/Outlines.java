package dev.fermata.runtime.transform;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import java.util.List;
import java.util.stream.IntStream;

/** Makes polygons, as lists of their corners in order. */
public final class Outlines {
    /** With this many corners, a circle as wide as the window is less than a pixel off. */
    private static final int CIRCLE_CORNERS = 72;

    private Outlines() {}

    public static List<Vec2> corners(Rect box) {
        return List.of(
                new Vec2(box.x(), box.y()),
                new Vec2(box.right(), box.y()),
                new Vec2(box.right(), box.bottom()),
                new Vec2(box.x(), box.bottom()));
    }

    /** Approximates a circle around the origin. */
    public static List<Vec2> circle(double radius) {
        return IntStream.range(0, CIRCLE_CORNERS)
                .mapToDouble(i -> 2 * Math.PI * i / CIRCLE_CORNERS)
                .mapToObj(angle -> new Vec2(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)))
                .toList();
    }
}
