package dev.fermata.runtime.file;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The folder for files that only save time. Any of them may be missing, stale or damaged. */
public record CacheFolder(Path root) {
    /** The system property that names the folder. An empty value turns caching off. */
    public static final String PROPERTY = "fermata.cache";

    /** Older files are deleted. One that is still needed is then made again. */
    private static final Duration MAX_AGE = Duration.ofDays(30);

    /**
     * The folder that the {@code fermata} command has set. An embedding program has none unless it sets the property.
     */
    public static Optional<CacheFolder> installed() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new CacheFolder(Path.of(folder)));
    }

    /** Deletes the old files of one kind, such as those of projects and installations that are gone. */
    public void sweep(String ending) {
        for (Path file : Folders.files(root)) {
            if (Folders.name(file).endsWith(ending) && FileStamp.of(file).isOlderThan(MAX_AGE)) {
                Folders.discard(file);
            }
        }
    }
}
