package dev.fermata.api;

/**
 * A script that belongs to the whole game and to no entity. Every subclass in the project's {@code scripts} folder
 * runs, once a frame, and is listed among the systems under its class's name. Its fields are rewound like any script's.
 * It has no {@link #entity()}, and gets no contacts.
 */
public abstract class GameSystem extends Script {
    protected GameSystem() {}

    /** Its place in the frame: after Fermata's own systems of this phase. It is called once, when a play begins. */
    public Phase phase() {
        return Phase.SCRIPTS;
    }

    /**
     * It is called once. At {@link Priority#VERY_HIGH}, {@link #update} is called in an editor pause too, with zero deltas.
     * It can only read the game then, and only its {@code transient} fields keep what it writes.
     */
    public Priority priority() {
        return Priority.NORMAL;
    }

    /** It is called once. If it returns true, the system uses the unscaled clock and keeps running in a game pause. */
    public boolean runsInGamePause() {
        return false;
    }
}
