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
    private static final String START = ".fermata-";
    private static final String ENDING = ".tmp";

    /** The 36 characters of a UUID, so that no file of the user's matches. */
    private static final String ANY = START + "????????-????-????-????-????????????" + ENDING;

    /** No save takes this long, so an older draft isn't one that another Fermata is writing. */
    private static final Duration STALE = Duration.ofMinutes(10);

    private TemporaryFiles() {}

    /** A name of its own, so that two saves at once don't write into each other. */
    static Path next(Path folder) {
        return folder.resolve(START + UUID.randomUUID() + ENDING);
    }

    /** Deletes the stale ones in a folder. */
    static void sweep(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ANY)) {
            for (Path draft : drafts) {
                if (FileStamp.of(draft).isOlderThan(STALE)) {
                    CacheFolder.discard(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // The save itself may still work.
        }
    }
}
