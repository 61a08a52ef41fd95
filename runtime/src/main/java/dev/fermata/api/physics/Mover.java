package dev.fermata.api.physics;

import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.Require;

/**
 * Moves a character by its velocity, in place of a {@link dev.fermata.api.Body}. Its collider slides along walls, walks
 * up slopes and steps, and rides on platforms. Without gravity there is no floor, and it slides along everything.
 *
 * <p>It jumps through one-way colliders and sets off sensors. Moving walls push it, and movers stop each other. Dynamic bodies
 * bounce off it, but can't move it. Its velocity loses the part that goes into a wall or the floor.
 *
 * @param vx pixels per second, along the world's x axis; a platform's own motion isn't part of it
 * @param maxSlope the steepest floor in degrees; anything steeper is a wall
 * @param stepHeight the highest ledge in pixels that it walks onto
 * @param snap how many pixels it reaches down to stay on a floor that falls away
 * @param pushes whether it shoves the dynamic bodies in its way
 */
public record Mover(
        @Hint(row = "Velocity") double vx,
        @Hint(row = "Velocity") double vy,
        double gravityScale,
        @Hint(unit = "°", min = 0, max = 85) double maxSlope,
        @Hint(min = 0) double stepHeight,
        @Hint(label = "Floor snap", min = 0) double snap,
        @Hint(label = "Pushes bodies") boolean pushes)
        implements Component {
    public Mover {
        Require.finite("vx", vx);
        Require.finite("vy", vy);
        Require.finite("gravityScale", gravityScale);
        Require.within("maxSlope", maxSlope, 0, 85);
        Require.notNegative("stepHeight", stepHeight);
        Require.notNegative("snap", snap);
    }

    /** At rest, and pulled by the scene's gravity. */
    public static Mover walking() {
        return new Mover(0, 0, 1, 50, 4, 4, true);
    }

    /** At rest, and free of gravity, as in a game that is seen from above. */
    public static Mover floating() {
        return walking().withGravityScale(0);
    }

    /** In pixels per second. */
    public Vec2 velocity() {
        return new Vec2(vx, vy);
    }

    public Mover withVelocity(double vx, double vy) {
        return new Mover(vx, vy, gravityScale, maxSlope, stepHeight, snap, pushes);
    }

    public Mover withGravityScale(double gravityScale) {
        return new Mover(vx, vy, gravityScale, maxSlope, stepHeight, snap, pushes);
    }

    public Mover withMaxSlope(double maxSlope) {
        return new Mover(vx, vy, gravityScale, maxSlope, stepHeight, snap, pushes);
    }

    public Mover withStepHeight(double stepHeight) {
        return new Mover(vx, vy, gravityScale, maxSlope, stepHeight, snap, pushes);
    }

    public Mover withSnap(double snap) {
        return new Mover(vx, vy, gravityScale, maxSlope, stepHeight, snap, pushes);
    }

    public Mover withPushes(boolean pushes) {
        return new Mover(vx, vy, gravityScale, maxSlope, stepHeight, snap, pushes);
    }
}
