package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;

/**
 * The frame number and the game clock.
 *
 * @param ticks the game clock; a tick is a millionth of a frame, so a time scale counts to six decimals
 */
public record Clock(long frame, long ticks) {
    public static final ComponentType<Clock> TYPE = ComponentType.state("clock", Clock.class, new Clock(0, 0));

    public static final int FRAMES_PER_SECOND = 60;
    static final long TICKS_PER_FRAME = 1_000_000;
    private static final double TICKS_PER_SECOND = (double) TICKS_PER_FRAME * FRAMES_PER_SECOND;

    /** Longer durations are cut to ten years, so that adding one to the clock can't overflow. */
    private static final double MAX_SECONDS = 3e8;

    /** The game clock in seconds. */
    public double time() {
        return seconds(ticks);
    }

    /** The unscaled clock in seconds. */
    public double unscaledTime() {
        return (double) frame / FRAMES_PER_SECOND;
    }

    /** The reading of the unscaled clock or of the game clock, in ticks. */
    public long read(boolean unscaled) {
        return unscaled ? frame * TICKS_PER_FRAME : ticks;
    }

    /** Returns what that clock will read after this many seconds. */
    public long deadline(boolean unscaled, double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("seconds must be 0 or more, not " + seconds);
        }
        return read(unscaled) + ticks(seconds);
    }

    public static long ticks(double seconds) {
        return Math.round(Math.min(seconds, MAX_SECONDS) * TICKS_PER_SECOND);
    }

    static double seconds(long ticks) {
        return ticks / TICKS_PER_SECOND;
    }
}
