package dev.fermata.runtime.file;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The hidden files of a save or a transaction that is under way. A program that is killed leaves them behind. */
public final class TemporaryFiles {
    private static final String PREFIX = ".fermata-";

    /** A name holds the 36 characters of a UUID, so that none of the user's files matches. */
    private static final Pattern NAME =
            Pattern.compile(Pattern.quote(PREFIX) + "[0-9a-f-]{36}(?:\\.tmp|-(\\d{1,12})\\.old)");

    /** No save takes this long, so an older file isn't one that another Fermata is still writing. */
    private static final Duration STALE = Duration.ofMinutes(10);

    /** The error of a transaction that couldn't be reversed asks the user to put its backups back, so they stay longer. */
    private static final Duration STALE_BACKUP = Duration.ofDays(1);

    private TemporaryFiles() {}

    /** Returns a unique name, so that two saves at once don't write to the same file. */
    static Path next(Path folder) {
        return folder.resolve(PREFIX + UUID.randomUUID() + ".tmp");
    }

    /** Returns a unique name beside the file. It holds the time, since a backup has the date of its original. */
    static Path backupOf(Path file, Instant now) {
        return file.resolveSibling(PREFIX + UUID.randomUUID() + "-" + now.getEpochSecond() + ".old");
    }

    /** Deletes the stale files in a folder and in those under it. */
    public static void sweepAll(Path root) {
        sweep(root);
        Folders.list(root).folders().forEach(TemporaryFiles::sweep);
    }

    /** Deletes the stale files in a folder. */
    static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, TemporaryFiles::isStale)) {
            files.forEach(Folders::discard);
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A save there may still work.
        }
    }

    private static boolean isStale(Path file) {
        Matcher name = NAME.matcher(Folders.name(file));
        if (!name.matches()) {
            return false;
        }
        return name.group(1) == null
                ? FileStamp.of(file).isOlderThan(STALE)
                : Instant.ofEpochSecond(Long.parseLong(name.group(1)))
                        .isBefore(Instant.now().minus(STALE_BACKUP));
    }
}
