package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;
import java.util.function.Consumer;

/**
 * Ties an entity's body to another, or to the world. The two don't collide with each other. With a limit, a motor or
 * a spring, a rod is no longer rigid. Those may change while the joint runs. A hinge's angle counts whole turns.
 *
 * @param other the other entity's id; empty for the world
 * @param anchor the point of this entity that is tied, in its own space
 * @param otherAnchor a distance joint's other end, in the other entity's space or in the world's
 * @param length what a distance joint keeps; 0 for the distance at which its ends are when it first runs
 * @param limited keeps it between {@code min} and {@code max}. Those are a rod's length, or a hinge's angle, which is
 *     this entity's rotation in the world minus the other's.
 * @param motorSpeed degrees per second clockwise, or pixels per second by which a rod grows
 * @param motorStrength the speed that the motor could gain in a second, if it moved nothing but the joint's two bodies
 * @param spring how many times a second it swings about its {@code length} or {@code restAngle}; 0 for no spring
 * @param springDamping 0 swings on, and 1 comes to rest without overshooting
 */
public record Joint(
        Kind kind,
        @Hint(label = "Joined to", entity = true) String other,
        Vec2 anchor,
        @Hint(when = "kind=distance") Vec2 otherAnchor,
        @Hint(min = 0, when = "kind=distance") double length,
        boolean limited,
        @Hint(when = "limited=true") double min,
        @Hint(when = "limited=true") double max,
        boolean motor,
        @Hint(when = "motor=true") double motorSpeed,
        @Hint(min = 0, when = "motor=true") double motorStrength,
        @Hint(unit = "Hz", min = 0, max = 30) double spring,
        @Hint(min = 0, max = 10) double springDamping,
        @Hint(unit = "°", when = "kind=revolute") double restAngle)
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
        Require.finite("min", min);
        Require.finite("max", max);
        Require.finite("motorSpeed", motorSpeed);
        Require.notNegative("motorStrength", motorStrength);
        Require.notNegative("spring", spring);
        Require.notNegative("springDamping", springDamping);
        Require.finite("restAngle", restAngle);
    }

    /** A hinge to the world. */
    public static Joint revolute(Vec2 anchor) {
        return of(Kind.REVOLUTE, anchor, Vec2.ZERO);
    }

    /** A rod to a point of the world. */
    public static Joint distance(Vec2 anchor, Vec2 otherAnchor) {
        return of(Kind.DISTANCE, anchor, otherAnchor);
    }

    private static Joint of(Kind kind, Vec2 anchor, Vec2 otherAnchor) {
        return new Joint(kind, "", anchor, otherAnchor, 0, false, 0, 90, false, 90, 5000, 0, 0.3, 0);
    }

    public Joint withOther(Entity other) {
        return copy(fields -> fields.other = other.id());
    }

    public Joint withAnchor(Vec2 anchor) {
        return copy(fields -> fields.anchor = anchor);
    }

    public Joint withLength(double length) {
        return copy(fields -> fields.length = length);
    }

    /** Also switches the limits on. */
    public Joint withLimits(double min, double max) {
        return copy(fields -> {
            fields.limited = true;
            fields.min = min;
            fields.max = max;
        });
    }

    public Joint withoutLimits() {
        return copy(fields -> fields.limited = false);
    }

    /** Also switches the motor on. A speed of 0 makes it a brake. */
    public Joint withMotor(double motorSpeed) {
        return copy(fields -> {
            fields.motor = true;
            fields.motorSpeed = motorSpeed;
        });
    }

    public Joint withoutMotor() {
        return copy(fields -> fields.motor = false);
    }

    public Joint withMotorStrength(double motorStrength) {
        return copy(fields -> fields.motorStrength = motorStrength);
    }

    public Joint withSpring(double spring, double springDamping) {
        return copy(fields -> {
            fields.spring = spring;
            fields.springDamping = springDamping;
        });
    }

    public Joint withRestAngle(double restAngle) {
        return copy(fields -> fields.restAngle = restAngle);
    }

    private Joint copy(Consumer<JointFields> change) {
        JointFields fields = new JointFields(this);
        change.accept(fields);
        return fields.toJoint();
    }
}
