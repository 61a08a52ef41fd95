package dev.fermata.api.motion;

import dev.fermata.api.Component;
import dev.fermata.api.Entity;
import dev.fermata.api.Vec2;
import java.util.List;

/**
 * A polyline, a polygon or a curve, such as a route or a zone. Only the editor draws it. {@link Entity#path} measures it.
 *
 * @param closed joins the last point to the first, which gives the path an inside
 * @param smooth makes it a curve through the points
 * @param points in the entity's own space
 */
public record PathShape(boolean closed, boolean smooth, List<Vec2> points) implements Component {
    /** The most points that a path can have. */
    public static final int MAX_POINTS = 10_000;

    /** Far beyond any level, and small enough that lengths stay finite. */
    private static final double MAX_COORDINATE = 1e15;

    public PathShape {
        if (points.isEmpty() || points.size() > MAX_POINTS) {
            throw new IllegalArgumentException("points must have 1 to " + MAX_POINTS + " points, not " + points.size());
        }
        points = List.copyOf(points);
        for (Vec2 point : points) {
            if (!(Math.abs(point.x()) <= MAX_COORDINATE && Math.abs(point.y()) <= MAX_COORDINATE)) {
                throw new IllegalArgumentException(
                        "points must lie within " + MAX_COORDINATE + " pixels of their entity, unlike " + point);
            }
        }
    }

    /** An open path with straight sides. */
    public static PathShape polyline(List<Vec2> points) {
        return new PathShape(false, false, points);
    }

    /** A closed path with straight sides. */
    public static PathShape polygon(List<Vec2> points) {
        return new PathShape(true, false, points);
    }

    public PathShape withPoints(List<Vec2> points) {
        return new PathShape(closed, smooth, points);
    }

    public PathShape withClosed(boolean closed) {
        return new PathShape(closed, smooth, points);
    }

    public PathShape withSmooth(boolean smooth) {
        return new PathShape(closed, smooth, points);
    }
}
