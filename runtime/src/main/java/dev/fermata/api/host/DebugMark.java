package dev.fermata.api.host;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import java.util.List;

/**
 * One thing that {@code Debug} draws, in the world's coordinates.
 *
 * @param text empty unless it is a label
 */
public record DebugMark(Kind kind, List<Vec2> points, Color color, String text) {
    /** What the points mean. */
    public enum Kind {
        /** Lines from each point to the next. */
        LINES,
        /** A line with a head at its second point. */
        ARROW,
        /** The rectangle between two corners. */
        RECTANGLE,
        /** A circle around the first point, through the second. */
        CIRCLE,
        /** A text above one point. */
        LABEL
    }

    public DebugMark {
        points = List.copyOf(points);
        requireNonNull(color, "color");
        for (Vec2 point : points) {
            if (!Double.isFinite(point.x() + point.y())) {
                throw new IllegalArgumentException("can't draw at " + point.x() + ", " + point.y());
            }
        }
    }
}
