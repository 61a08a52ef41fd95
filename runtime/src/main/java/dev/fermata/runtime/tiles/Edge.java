package dev.fermata.runtime.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;

/**
 * One segment of a solid outline. Outlines run clockwise, so the open side is on the left.
 *
 * @param before the outline's previous vertex; with {@code after}, the next one, it lets a body slide smoothly between
 *     segments
 */
public record Edge(Vec2 before, Vec2 from, Vec2 to, Vec2 after, boolean oneWay) {
    /** Transforms the edge, and reverses it if the matrix mirrors so that it stays clockwise. */
    public Edge mapped(Matrix map) {
        return map.isMirrored()
                ? new Edge(map.apply(after), map.apply(to), map.apply(from), map.apply(before), oneWay)
                : new Edge(map.apply(before), map.apply(from), map.apply(to), map.apply(after), oneWay);
    }
}
