package dev.fermata.runtime.file;

import dev.fermata.runtime.report.BadInput;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Where files go that only save time. Any of them may be missing, stale or damaged. */
public record CacheFolder(Path root) {
    /** Names the folder. Empty means none. */
    public static final String PROPERTY = "fermata.cache";

    /** A file that is still wanted then is made once more. */
    private static final Duration KEPT = Duration.ofDays(30);

    /** The {@code fermata} command names it. A program that embeds the runtime has none, unless it sets the property too. */
    public static Optional<CacheFolder> installed() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new CacheFolder(Path.of(folder)));
    }

    /** Deletes the old files of one kind, such as those of projects and installations that are gone. */
    public void sweep(String ending) {

        for (Path file : Folders.files(root)) {
            if (Folders.name(file).endsWith(ending) && FileStamp.of(file).isOlderThan(KEPT)) {
                discard(file);
            }
        }
    }

    /** Deletes a file if it can. */
    public static void discard(Path file) {
        try {
            Folders.delete(file);
        } catch (BadInput inUse) {
            // A later sweep gets it.
        }
    }
}
