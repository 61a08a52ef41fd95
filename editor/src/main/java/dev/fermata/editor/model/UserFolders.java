package dev.fermata.editor.model;

import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.runtime.assets.Trash;
import java.nio.file.Path;

/**
 * Where the operating system expects a program's own files. Nothing of the editor's goes into a project.
 *
 * @param settings what the user chose
 * @param state recovery files, the error log, and the user's copies of the samples
 * @param trash where deleted assets go
 */
public record UserFolders(Path settings, Path state, Trash trash) {
    /** Has a trash of its own, among the state. Windows gives Java no way to take a file back from its Recycle Bin. */
    public UserFolders(Path settings, Path state) {
        this(settings, state, Trash.plain(state.resolve("trash")));
    }

    public static UserFolders ofThisSystem() {
        if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
            return new UserFolders(
                    folder("APPDATA", "AppData/Roaming").resolve("Fermata"),
                    folder("LOCALAPPDATA", "AppData/Local").resolve("Fermata"));
        }
        if (OperatingSystem.current() == OperatingSystem.MAC) {
            Path support = Path.of(System.getProperty("user.home"), "Library", "Application Support", "Fermata");
            return new UserFolders(support, support, Trash.plain(Path.of(System.getProperty("user.home"), ".Trash")));
        }
        return new UserFolders(
                folder("XDG_CONFIG_HOME", ".config").resolve("fermata"),
                folder("XDG_STATE_HOME", ".local/state").resolve("fermata"),
                Trash.freedesktop(folder("XDG_DATA_HOME", ".local/share").resolve("Trash")));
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

    /** The folder for the bug reports of {@code fermata play} and of exported games. */
    public static Path bugReports() {
        return savedGames().resolveSibling("reports");
    }

    public Path recovery() {
        return state.resolve("recovery");
    }

    private static Path folder(String variable, String underHome) {
        String set = System.getenv(variable);
        return set == null || set.isEmpty() ? Path.of(System.getProperty("user.home"), underHome) : Path.of(set);
    }
}
