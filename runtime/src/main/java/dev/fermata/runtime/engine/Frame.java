package dev.fermata.runtime.engine;

import dev.fermata.api.FrameInfo;

/** The clock readings that systems get for one frame, or for one pass in an editor pause. */
public record Frame(
        @Override long number,
        @Override double time,
        @Override double unscaledTime,
        @Override double deltaTime,
        @Override double unscaledDeltaTime,
        @Override boolean enginePaused)
        implements FrameInfo {
    private static final double STEP = 1.0 / Clock.FRAMES_PER_SECOND;

    static Frame running(Clock clock, long deltaTicks) {
        return new Frame(clock.frame(), clock.time(), clock.unscaledTime(), Clock.seconds(deltaTicks), STEP, false);
    }

    static Frame paused(Clock clock) {
        return new Frame(clock.frame(), clock.time(), clock.unscaledTime(), 0, 0, true);
    }

    @Override
    public double fixedDeltaTime() {
        return unscaledDeltaTime;
    }

    /** Returns this frame with the unscaled clock in place of the game clock. */
    public Frame unscaled() {
        return new Frame(number, unscaledTime, unscaledTime, unscaledDeltaTime, unscaledDeltaTime, enginePaused);
    }
}
