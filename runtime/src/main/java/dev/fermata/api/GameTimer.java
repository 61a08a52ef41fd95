package dev.fermata.api;

/** A countdown from {@link Game#timer}. It rewinds with the game, wherever it is kept. */
public interface GameTimer {
    boolean done();

    /** The seconds that are left, or 0 once it is done. */
    double remaining();

    /** Pauses only this timer. */
    void pause();

    /** Continues with exactly the time that was left. */
    void resume();
}
