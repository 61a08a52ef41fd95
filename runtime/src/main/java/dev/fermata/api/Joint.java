package dev.fermata.api;

import static java.util.Objects.requireNonNull;

/**
 * Ties an entity's body to another, or to the world. The two don't collide with each other.
 *
 * @param other the other entity's id; empty for the world
 * @param anchor the point of this entity that is tied, in its own space
 * @param otherAnchor a distance joint's other end, in the other entity's space or in the world's
 * @param length what a distance joint keeps; 0 for the distance at which its ends are when it first runs
 */
public record Joint(
        Kind kind,
        @Hint(label = "Joined to", entity = true) String other,
        Vec2 anchor,
        @Hint(when = "kind=distance") Vec2 otherAnchor,
        @Hint(min = 0, when = "kind=distance") double length)
        implements Component {
    /** What a joint allows. */
    public enum Kind {
        /** A hinge: both turn about the anchor, where it is when the joint first runs. */
        REVOLUTE,
        /** A rod between two points. */
        DISTANCE
    }

    public Joint {
        requireNonNull(kind, "kind");
        requireNonNull(other, "other");
        Require.finite("anchor", anchor);
        Require.finite("otherAnchor", otherAnchor);
        Require.notNegative("length", length);
    }

    /** A hinge to the world. */
    public static Joint revolute(Vec2 anchor) {
        return new Joint(Kind.REVOLUTE, "", anchor, Vec2.ZERO, 0);
    }

    /** A rod to a point of the world. */
    public static Joint distance(Vec2 anchor, Vec2 otherAnchor) {
        return new Joint(Kind.DISTANCE, "", anchor, otherAnchor, 0);
    }

    public Joint withOther(Entity other) {
        return new Joint(kind, other.id(), anchor, otherAnchor, length);
    }

    public Joint withLength(double length) {
        return new Joint(kind, other, anchor, otherAnchor, length);
    }
}
