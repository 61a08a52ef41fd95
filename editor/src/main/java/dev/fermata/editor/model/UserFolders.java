package dev.fermata.editor.model;

import dev.fermata.editor.ui.OperatingSystem;
import java.nio.file.Path;

/**
 * Where the operating system expects a program's own files. Nothing of the editor's goes into a project.
 *
 * @param settings what the user chose
 * @param state recovery files, the error log, and the user's copies of the samples
 */
public record UserFolders(Path settings, Path state) {
    public static UserFolders ofThisSystem() {
        if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
            return new UserFolders(
                    folder("APPDATA", "AppData/Roaming").resolve("Fermata"),
                    folder("LOCALAPPDATA", "AppData/Local").resolve("Fermata"));
        }
        if (OperatingSystem.current() == OperatingSystem.MAC) {
            Path support = Path.of(System.getProperty("user.home"), "Library", "Application Support", "Fermata");
            return new UserFolders(support, support);
        }
        return new UserFolders(
                folder("XDG_CONFIG_HOME", ".config").resolve("fermata"),
                folder("XDG_STATE_HOME", ".local/state").resolve("fermata"));
    }

    /** The folder for files that only save time. The shell launcher uses the same one. */
    public static Path cache() {
        if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
            return folder("LOCALAPPDATA", "AppData/Local").resolve("Fermata/cache");
        }
        return OperatingSystem.current() == OperatingSystem.MAC
                ? Path.of(System.getProperty("user.home"), "Library", "Caches", "Fermata")
                : folder("XDG_CACHE_HOME", ".cache").resolve("fermata");
    }

    /** The folder for the saved games of {@code fermata play} and of exported games. */
    public static Path savedGames() {
        Path data = OperatingSystem.current() == OperatingSystem.LINUX
                ? folder("XDG_DATA_HOME", ".local/share").resolve("fermata")
                : ofThisSystem().settings();
        return data.resolve("saves");
    }

    public Path recovery() {
        return state.resolve("recovery");
    }

    private static Path folder(String variable, String underHome) {
        String set = System.getenv(variable);
        return set == null || set.isEmpty() ? Path.of(System.getProperty("user.home"), underHome) : Path.of(set);
    }
}
