package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.history.History;
import java.util.function.LongSupplier;

/**
 * Simulates up to a frame with the take's input, without stopping for anything. The first frames run at once, so that
 * the window shows no frame in between; the loop runs the rest, where it can be cancelled.
 */
final class CatchUp {
    /** Nanoseconds for which the window may stand still. */
    private static final long MOST_AT_ONCE = 150_000_000;

    private final History history;
    private final LoopSignals signals;
    private final LongSupplier clock;
    private final Runnable nextFrame;
    private long target = -1;

    CatchUp(History history, LoopSignals signals, LongSupplier clock, Runnable nextFrame) {
        this.history = history;
        this.signals = signals;
        this.clock = clock;
        this.nextFrame = nextFrame;
    }

    boolean isUnderWay() {
        return history.playhead() < target;
    }

    /** The frame that will show once it is done. */
    long intendedPlayhead() {
        return Math.max(target, history.playhead());
    }

    void start(long frame) {
        if (target >= 0) {
            signals.cancel.emit();
        }
        target = frame;
        long deadline = clock.getAsLong() + MOST_AT_ONCE;
        while (isUnderWay() && clock.getAsLong() - deadline < 0) {
            nextFrame.run();
        }
        signals.advance.emit(Math.max(0, target - history.playhead()));
        target = isUnderWay() ? target : -1;
    }

    /** For a new play, whose frames the loop has been asked for already. */
    void expect(long frame) {
        target = frame;
    }

    /** Call this when the loop has no request left. */
    void end() {
        target = -1;
    }
}
