package dev.fermata.runtime.game;

import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.tiles.Tilesets;
import java.util.function.LongSupplier;

/**
 * What a running game needs besides its world and its scripts. The tilesets and the watchdog belong to its thread.
 *
 * @param stopwatch gives nanoseconds for timing the systems, and never affects a frame
 */
public record GameServices(
        GameFiles files, ProjectSettings settings, Tilesets tilesets, Watchdog watchdog, LongSupplier stopwatch) {
    /** Creates services with their own tilesets and watchdog, for a game on another thread. */
    public static GameServices forOwnThread(
            GameFiles files, Project project, ProjectSettings settings, LongSupplier clock) {
        return new GameServices(
                files, settings, new Tilesets(project::resolve), new Watchdog(clock, settings::scriptSeconds), () -> 0);
    }
}
