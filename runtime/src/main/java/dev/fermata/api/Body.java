package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;

/**
 * Makes an entity move by physics. Give it a {@link Collider} too, or it touches nothing.
 *
 * <p>A dynamic body sleeps after half a second at rest. Under its weight and with friction, rest is anything below a pixel a
 * second; otherwise it goes on, however slowly, until its damping stops it. It bounces at any angle, unless the bounce is slower
 * than 32 pixels a second and gravity or a lasting push holds the two together. It rides a kinematic body that it lands on.
 *
 * @param vx pixels per second, along the world's x axis
 * @param spin degrees per second, clockwise
 * @param mass decides how collisions and impulses move it; in a collision only the ratio of the masses matters
 * @param damping the share of its speed that it loses in a second, roughly
 * @param fast keeps it from passing through other dynamic bodies, and makes even a clipped corner of a sensor count; no
 *     body passes through a static one
 */
public record Body(
        Type type,

        @Hint(row = "Velocity", when = "type=dynamic|kinematic")
        double vx,

        @Hint(row = "Velocity", when = "type=dynamic|kinematic")
        double vy,

        @Hint(unit = "°/s", when = "type=dynamic|kinematic") double spin,
        @Hint(min = 0.001, when = "type=dynamic") double mass,
        @Hint(when = "type=dynamic") double gravityScale,
        @Hint(min = 0, when = "type=dynamic") double damping,
        @Hint(when = "type=dynamic") boolean fixedRotation,
        @Hint(label = "Fast moving", when = "type=dynamic") boolean fast)
        implements Component {
    /** What moves a body. */
    public enum Type {
        /** It never moves. */
        STATIC,
        /** It moves by its velocity alone. It pushes and carries dynamic bodies, as a moving platform does. */
        KINEMATIC,
        /** Gravity, impulses, contacts and joints move it. */
        DYNAMIC
    }

    public Body {
        requireNonNull(type, "type");
        Require.finite("vx", vx);
        Require.finite("vy", vy);
        Require.finite("spin", spin);
        Require.positive("mass", mass);
        Require.finite("gravityScale", gravityScale);
        Require.notNegative("damping", damping);
    }

    /** At rest, with a mass of 1. */
    public static Body of(Type type) {
        return new Body(type, 0, 0, 0, 1, 1, 0, false, false);
    }

    public Vec2 velocity() {
        return new Vec2(vx, vy);
    }

    public Body withType(Type type) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }

    public Body withVelocity(double vx, double vy) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }

    public Body withSpin(double spin) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }

    public Body withMass(double mass) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }

    public Body withGravityScale(double gravityScale) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }

    public Body withDamping(double damping) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }

    public Body withFixedRotation(boolean fixedRotation) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }

    public Body withFast(boolean fast) {
        return new Body(type, vx, vy, spin, mass, gravityScale, damping, fixedRotation, fast);
    }
}
