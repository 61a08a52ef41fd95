package dev.fermata.api.motion;

/**
 * A value that is changing over time. It rewinds with the game, wherever it is kept, and a routine waits for it with
 * {@code Wait.until(tween)}.
 */
public interface Tween {
    /** Whether it has arrived, been cancelled, been replaced by another of the same field, or lost its entity. */
    boolean done();

    /** Leaves the value where it is now. */
    void cancel();
}
