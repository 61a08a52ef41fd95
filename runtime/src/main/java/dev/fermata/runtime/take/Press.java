package dev.fermata.runtime.take;

import dev.fermata.runtime.history.FrameRange;

/** An action that is down from the first frame to the last, both included. */
public record Press(String action, long first, long last) {
    /** Moves it, but not to before frame 1. */
    public Press movedBy(long frames) {
        long distance = Math.max(frames, 1 - first);
        return new Press(action, first + distance, last + distance);
    }

    /** Moves its first frame, but not beyond its last. */
    public Press startingAt(long frame) {
        return new Press(action, Math.max(1, Math.min(frame, last)), last);
    }

    /** Moves its last frame, but not to before its first. */
    public Press endingAt(long frame) {
        return new Press(action, first, Math.max(first, frame));
    }

    @Override
    public String toString() {
        return action + " in " + new FrameRange(first, last);
    }
}
