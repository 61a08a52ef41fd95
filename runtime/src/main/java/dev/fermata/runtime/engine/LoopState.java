package dev.fermata.runtime.engine;

/**
 * What an {@link EngineLoop} is doing. It may gain fields, so its constructor is outside the promise.
 *
 * @param reason why the game paused itself; empty if the user did
 * @param busy whether requests are still being worked on
 * @param behind whether frames take longer than the speed allows, so that the game runs slow
 */
public record LoopState(Mode mode, long frame, double speed, String reason, boolean busy, boolean behind) {
    /** Whether there is a play, and whether it runs. */
    public enum Mode {
        EDITING,
        PLAYING,
        PAUSED
    }
}
