package dev.fermata.api.level;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;

/**
 * A level that touches the running one in the project's world. The constructor isn't promised.
 *
 * @param scene its path, for {@link dev.fermata.api.Game#loadScene}
 * @param bounds its rectangle, in the running scene's coordinates
 * @param origin where its own 0, 0 lies in the running scene's coordinates
 */
public record Neighbor(String scene, Side side, Rect bounds, Vec2 origin) {
    /** Where a neighbour lies, seen from the running level. */
    public enum Side {
        LEFT,
        RIGHT,
        TOP,
        BOTTOM,
        /** The two meet only at a corner. */
        CORNER,
        /** The two cover some of the same ground. */
        OVERLAP
    }

    /** Converts a point of the running scene into the same place in the neighbour's coordinates. */
    public Vec2 toLocal(Vec2 point) {
        return point.minus(origin);
    }
}
