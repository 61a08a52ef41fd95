package dev.fermata.runtime.game;

import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.guard.Watchdog;
import java.util.function.LongSupplier;

/**
 * What a running game needs besides its world and its scripts. The watchdog belongs to its thread.
 *
 * @param stopwatch gives nanoseconds for timing the systems, and never affects a frame
 */
public record GameServices(GameFiles files, ProjectSettings settings, Watchdog watchdog, LongSupplier stopwatch) {
    /** Creates services with their own watchdog, for a game on another thread. */
    public static GameServices forOwnThread(GameFiles files, ProjectSettings settings, LongSupplier clock) {
        return new GameServices(files, settings, new Watchdog(clock, settings::scriptSeconds), () -> 0);
    }
}
