package dev.fermata.runtime.world;

/** What the game's own pause does to an entity or a script. */
public enum PauseMode {
    /** Uses the parent's mode. At the top level it means {@link #PAUSABLE}. */
    INHERIT,
    PAUSABLE,
    ALWAYS,
    WHEN_PAUSED;

    /** Whether something in this mode runs. {@code INHERIT} must have been resolved. */
    public boolean runs(boolean gamePaused) {
        return this == ALWAYS || (this == WHEN_PAUSED) == gamePaused;
    }
}
