package dev.fermata.editor.session;

import java.nio.file.Path;
import java.util.Locale;

/**
 * Where the operating system expects a program's own files. Nothing of the editor's goes into a project.
 *
 * @param settings what the user chose
 * @param state recovery files, the error log, and samples copied from a read-only installation
 */
public record UserFolders(Path settings, Path state) {
    public static UserFolders ofThisSystem() {
        if (isSystem("windows")) {
            return new UserFolders(
                    folder("APPDATA", "AppData/Roaming").resolve("Fermata"),
                    folder("LOCALAPPDATA", "AppData/Local").resolve("Fermata"));
        }
        if (isSystem("mac")) {
            Path support = Path.of(System.getProperty("user.home"), "Library", "Application Support", "Fermata");
            return new UserFolders(support, support);
        }
        return new UserFolders(
                folder("XDG_CONFIG_HOME", ".config").resolve("fermata"),
                folder("XDG_STATE_HOME", ".local/state").resolve("fermata"));
    }

    /** For what only saves time. The shell launcher finds the same place. */
    public static Path cache() {
        if (isSystem("windows")) {
            return folder("LOCALAPPDATA", "AppData/Local").resolve("Fermata/cache");
        }
        return isSystem("mac")
                ? Path.of(System.getProperty("user.home"), "Library", "Caches", "Fermata")
                : folder("XDG_CACHE_HOME", ".cache").resolve("fermata");
    }

    public Path recovery() {
        return state.resolve("recovery");
    }

    private static boolean isSystem(String name) {
        return System.getProperty("os.name").toLowerCase(Locale.ROOT).startsWith(name);
    }

    private static Path folder(String variable, String underHome) {
        String set = System.getenv(variable);
        return set == null || set.isEmpty() ? Path.of(System.getProperty("user.home"), underHome) : Path.of(set);
    }
}
