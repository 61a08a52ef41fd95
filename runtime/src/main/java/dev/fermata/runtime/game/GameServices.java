package dev.fermata.runtime.game;

import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.tiles.Tilesets;
import java.util.function.LongSupplier;

/**
 * What a running game needs besides its world and its scripts. The tilesets and the watchdog belong to its thread.
 *
 * @param stopwatch nanoseconds; it only measures
 */
public record GameServices(
        GameFiles files, ProjectSettings settings, Tilesets tilesets, Watchdog watchdog, LongSupplier stopwatch) {
    /** For a game on a thread of its own. */
    public static GameServices forOwnThread(
            GameFiles files, Project project, ProjectSettings settings, LongSupplier clock) {
        return new GameServices(
                files, settings, new Tilesets(project::resolve), new Watchdog(clock, settings::scriptSeconds), () -> 0);
    }
}
