package dev.fermata.runtime.engine;

/** Turns wall time into frames that are due. It counts in integers, so it doesn't drift. */
final class FramePacer {
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    /** Speed is kept in thousandths. */
    private static final long SPEED_UNIT = 1000;

    /** One frame in the unit of {@link #accumulator}: nanoseconds times frames per second times speed units. */
    private static final long FRAME = NANOS_PER_SECOND * SPEED_UNIT;

    /**
     * A pulse counts as four frames at most. That covers a slow redraw, but the game doesn't visibly race after a
     * stall.
     */
    private static final long MAX_PULSE = 4 * NANOS_PER_SECOND / Clock.FRAMES_PER_SECOND;

    private long speed = SPEED_UNIT;
    private long accumulator;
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
        // Starting at half a frame keeps jitter in 60 Hz pulses from giving two frames in one pulse and none in the
        // next.
        accumulator = FRAME / 2;
    }

    /** How much of the next frame's time has passed, from 0 to 1. */
    double progress() {
        return (double) accumulator / FRAME;
    }

    /** Returns the number of frames that are due. Any that the caller doesn't run are dropped. */
    long due(long now) {
        accumulator += Math.max(0, Math.min(now - last, MAX_PULSE)) * Clock.FRAMES_PER_SECOND * speed;
        last = now;
        long frames = accumulator / FRAME;
        accumulator %= FRAME;
        return frames;
    }
}
