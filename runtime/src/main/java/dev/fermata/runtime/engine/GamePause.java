package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;

/**
 * The game's own pause and time scale.
 *
 * @param scale the last time scale that wasn't 0
 * @param halted whether the time scale is 0
 * @param held whether the game asked for a pause
 */
public record GamePause(double scale, boolean halted, boolean held) {
    private static final GamePause NORMAL = new GamePause(1, false, false);

    /** The pause and time scale of the current frame. */
    public static final ComponentType<GamePause> NOW = ComponentType.state("pace", GamePause.class, NORMAL);

    /**
     * The requested pause and time scale. They take effect between frames, so that all scripts of a frame see the same.
     */
    public static final ComponentType<GamePause> WANTED = ComponentType.state("wantedPace", GamePause.class, NORMAL);

    /** The largest time scale. Beyond it one frame covers too much time for any game to work. */
    public static final int LARGEST_SCALE = 1000;

    public boolean isPaused() {
        return halted || held;
    }

    public double timeScale() {
        return halted ? 0 : scale;
    }

    public GamePause paused() {
        return new GamePause(scale, halted, true);
    }

    public GamePause resumed() {
        return new GamePause(scale, false, false);
    }

    public GamePause scaled(double timeScale) {
        if (!(timeScale >= 0 && timeScale <= LARGEST_SCALE)) {
            throw new IllegalArgumentException("the time scale goes from 0 to " + LARGEST_SCALE + ", not " + timeScale);
        }
        return new GamePause(timeScale == 0 ? scale : timeScale, timeScale == 0, held);
    }

    /** Returns at least 1 unless the game is paused, however small the scale is. */
    long ticksPerFrame() {
        return isPaused() ? 0 : Math.max(1, Math.round(scale * Clock.TICKS_PER_FRAME));
    }
}
