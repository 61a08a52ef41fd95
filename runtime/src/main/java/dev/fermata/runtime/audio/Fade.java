package dev.fermata.runtime.audio;

import dev.fermata.runtime.engine.Clock;

/**
 * A volume on its way to a target.
 *
 * @param ticks the time that is left; 0 once it has arrived
 */
public record Fade(double target, long ticks) {
    /** A longer fade is a mistake, and far longer ones would overflow the ticks. */
    private static final double MAX_SECONDS = 86_400;

    public static Fade to(double volume, double seconds) {
        if (!(volume >= 0 && volume <= 1)) {
            throw new IllegalArgumentException("volume must be from 0 to 1, not " + volume);
        }
        if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
            throw new IllegalArgumentException("a fade takes from 0 seconds to a day, not " + seconds);
        }
        return new Fade(volume, Clock.ticks(seconds));
    }

    boolean isUnderWay() {
        return ticks > 0;
    }

    /** What a volume becomes in these seconds. */
    double advance(double volume, double seconds) {
        long passed = Clock.ticks(seconds);
        return passed >= ticks ? target : volume + (target - volume) * passed / ticks;
    }

    Fade after(double seconds) {
        return new Fade(target, Math.max(0, ticks - Clock.ticks(seconds)));
    }
}
