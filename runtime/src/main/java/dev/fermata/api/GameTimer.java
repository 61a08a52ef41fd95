package dev.fermata.api;

/** A countdown from {@link Game#timer}. Keep it in a field, and it is rewound with the script. */
public interface GameTimer {
    boolean done();

    /** The seconds that are left, or 0 once it is done. */
    double remaining();

    /** Pauses only this timer. */
    void pause();

    /** Continues with exactly the time that was left. */
    void resume();
}
