package dev.fermata.api;

/** A countdown from {@link Game#timer}. Keep it in a field, and it is rewound with the script. */
public interface GameTimer {
    boolean done();

    /** Seconds, and 0 once done. */
    double remaining();

    /** Holds this timer alone. */
    void pause();

    /** Goes on with exactly what was left. */
    void resume();
}
