package dev.fermata.api.motion;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Component;
import dev.fermata.api.Entity;
import dev.fermata.api.Hint;
import dev.fermata.api.host.Require;

/**
 * Moves its entity along a {@link PathShape}. A kinematic body is moved by its velocity, so it carries what stands on it.
 *
 * @param path the id of the entity that has the path; empty for this one, whose path then stays where the entity began
 * @param speed pixels per second; with an easing, the mean speed
 * @param endWait seconds for which it waits at each end
 * @param pointWait seconds for which it waits at each point between the ends
 * @param ease how it gets from one stop to the next
 * @param start where it begins, from 0 at the first point to 1 at the end
 * @param moving false lets go of it; once true again, it goes straight back to where it left the path, and on from there
 */
public record PathFollower(
        @Hint(label = "Other path", entity = true) String path,
        @Hint(unit = "px/s", min = 0, max = MAX_SPEED) double speed,
        @Hint(label = "At the end") Mode mode,
        @Hint(label = "Wait at ends", unit = "s", min = 0) double endWait,
        @Hint(label = "Wait at points", unit = "s", min = 0) double pointWait,
        Ease ease,
        Facing facing,
        @Hint(label = "Start at", min = 0, max = 1) double start,
        boolean moving)
        implements Component {
    private static final double MAX_SPEED = 1e6;

    /** What it does at the end of the path. */
    public enum Mode {
        BACK_AND_FORTH,
        /** It goes round a closed path, and jumps back to the start of an open one. */
        LOOP,
        STOP
    }

    /** How it shows its direction. The picture should face right. */
    public enum Facing {
        FIXED,
        /** It is mirrored while it goes left. */
        FLIP,
        ROTATE
    }

    public PathFollower {
        requireNonNull(path, "path");
        requireNonNull(mode, "mode");
        requireNonNull(ease, "ease");
        requireNonNull(facing, "facing");
        Require.within("speed", speed, 0, MAX_SPEED);
        Require.notNegative("endWait", endWait);
        Require.notNegative("pointWait", pointWait);
        Require.within("start", start, 0, 1);
    }

    /** Goes back and forth along the entity's own path. */
    public static PathFollower at(double speed) {
        return new PathFollower("", speed, Mode.BACK_AND_FORTH, 0, 0, Ease.LINEAR, Facing.FIXED, 0, true);
    }

    public PathFollower withPath(Entity owner) {
        return new PathFollower(owner.id(), speed, mode, endWait, pointWait, ease, facing, start, moving);
    }

    public PathFollower withSpeed(double speed) {
        return new PathFollower(path, speed, mode, endWait, pointWait, ease, facing, start, moving);
    }

    public PathFollower withMode(Mode mode) {
        return new PathFollower(path, speed, mode, endWait, pointWait, ease, facing, start, moving);
    }

    public PathFollower withWaits(double endWait, double pointWait) {
        return new PathFollower(path, speed, mode, endWait, pointWait, ease, facing, start, moving);
    }

    public PathFollower withEase(Ease ease) {
        return new PathFollower(path, speed, mode, endWait, pointWait, ease, facing, start, moving);
    }

    public PathFollower withFacing(Facing facing) {
        return new PathFollower(path, speed, mode, endWait, pointWait, ease, facing, start, moving);
    }

    public PathFollower withStart(double start) {
        return new PathFollower(path, speed, mode, endWait, pointWait, ease, facing, start, moving);
    }

    public PathFollower withMoving(boolean moving) {
        return new PathFollower(path, speed, mode, endWait, pointWait, ease, facing, start, moving);
    }
}
