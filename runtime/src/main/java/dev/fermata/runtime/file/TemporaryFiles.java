package dev.fermata.runtime.file;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;

/** The hidden files that a save writes before it renames them. A program that is killed leaves one behind. */
final class TemporaryFiles {
    private static final String PREFIX = ".fermata-";
    private static final String SUFFIX = ".tmp";

    /** The name holds the 36 characters of a UUID, so that none of the user's files matches. */
    private static final String GLOB = PREFIX + "????????-????-????-????-????????????" + SUFFIX;

    /** No save takes this long, so an older file isn't one that another Fermata is still writing. */
    private static final Duration STALE = Duration.ofMinutes(10);

    private TemporaryFiles() {}

    /** Returns a unique name, so that two saves at once don't write to the same file. */
    static Path next(Path folder) {
        return folder.resolve(PREFIX + UUID.randomUUID() + SUFFIX);
    }

    /** Deletes the stale temporary files in a folder. */
    static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, GLOB)) {
            for (Path file : files) {
                if (FileStamp.of(file).isOlderThan(STALE)) {
                    CacheFolder.discard(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // The save itself may still work.
        }
    }
}
