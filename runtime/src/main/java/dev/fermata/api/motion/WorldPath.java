package dev.fermata.api.motion;

import dev.fermata.api.Vec2;
import java.util.List;

/**
 * An entity's {@link PathShape} as it lies in the world. It is safe to keep in a field, and follows every change of the path.
 * A distance is measured along the path from its first point. One beyond an end goes round a closed path again, and stops at the end of an open one.
 */
public interface WorldPath {
    /** The points that the path was drawn through. */
    List<Vec2> points();

    /** In pixels, with the closing side of a closed path. */
    double length();

    /** The point that lies this far along the path. */
    Vec2 pointAt(double distance);

    /** The direction of travel, with length 1. It is zero for a path without length. */
    Vec2 directionAt(double distance);

    /** How far along the path it comes nearest to a point. */
    double distanceAlong(Vec2 point);

    /** Whether the point is inside a closed path. An open one contains nothing. */
    boolean contains(Vec2 point);
}
