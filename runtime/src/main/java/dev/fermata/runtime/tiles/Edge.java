package dev.fermata.runtime.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;

/**
 * A piece of a solid outline, which goes clockwise, so that the open side is on its left.
 *
 * @param before where the outline comes from, and {@code after} where it goes on to; a body slides over the joint
 */
public record Edge(Vec2 before, Vec2 from, Vec2 to, Vec2 after, boolean oneWay) {
    /** Still clockwise under a mirror. */
    public Edge mapped(Matrix map) {
        return map.isMirrored()
                ? new Edge(map.apply(after), map.apply(to), map.apply(from), map.apply(before), oneWay)
                : new Edge(map.apply(before), map.apply(from), map.apply(to), map.apply(after), oneWay);
    }
}
