package dev.fermata.runtime.engine;

/** Turns wall time into frames that are due. It counts in integers, so it doesn't drift. */
final class FramePacer {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /** Speed is kept in thousandths. */
    private static final long SPEED_UNIT = 1000;

    /** One frame in the unit of {@link #debt}: nanoseconds times frames per second times speed units. */
    private static final long FRAME = NANOS_PER_SECOND * SPEED_UNIT;

    /** Four frames: enough to ride out a slow redraw, too few to see as a race after a stall. */
    private static final long LONGEST_PULSE = 4 * NANOS_PER_SECOND / Clock.FRAMES_PER_SECOND;

    private long speed = SPEED_UNIT;
    private long debt;
    private long last;

    double speed() {
        return (double) speed / SPEED_UNIT;
    }

    void setSpeed(double multiple) {
        speed = Math.round(multiple * SPEED_UNIT);
    }

    /** Forgets the time before now. */
    void restart(long now) {
        last = now;
        // Half a frame, so that jitter in 60 Hz pulses doesn't give two frames in one and none in the next.
        debt = FRAME / 2;
    }

    /** How much of the next frame's time has passed, from 0 to 1. */
    double progress() {
        return (double) debt / FRAME;
    }

    /** The frames that have come due. Those that the caller doesn't run are dropped. */
    long due(long now) {
        debt += Math.max(0, Math.min(now - last, LONGEST_PULSE)) * Clock.FRAMES_PER_SECOND * speed;
        last = now;
        long frames = debt / FRAME;
        debt %= FRAME;
        return frames;
    }
}
