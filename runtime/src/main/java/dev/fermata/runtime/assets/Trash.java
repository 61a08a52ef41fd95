package dev.fermata.runtime.assets;

import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/**
 * A folder that deleted files are moved to.
 *
 * @param infoFolder where the freedesktop.org specification wants a note of each file's origin; empty for a plain folder
 */
public record Trash(Path folder, Optional<Path> infoFolder) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss", Locale.ROOT);

    public static Trash plain(Path folder) {
        return new Trash(folder, Optional.empty());
    }

    /** The trash that Linux desktops share. */
    public static Trash freedesktop(Path home) {
        return new Trash(home.resolve("files"), Optional.of(home.resolve("info")));
    }

    /** Returns the file's place in the trash. */
    Path put(FileTransaction transaction, Path file) {
        Path target = Folders.unusedPath(folder.resolve(Folders.name(file)), this::isTaken);
        infoFile(target).ifPresent(info -> transaction.write(info, info(file)));
        transaction.move(file, target);
        return target;
    }

    void restore(FileTransaction transaction, Path trashed, Path file) {
        transaction.move(trashed, file);
        infoFile(trashed).ifPresent(transaction::discard);
    }

    private boolean isTaken(Path target) {
        return Files.exists(target, LinkOption.NOFOLLOW_LINKS)
                || infoFile(target).filter(Files::exists).isPresent();
    }

    private Optional<Path> infoFile(Path trashed) {
        return infoFolder.map(info -> info.resolve(Folders.name(trashed) + ".trashinfo"));
    }

    private static String info(Path file) {
        String path = file.toUri().getRawPath().replaceFirst("/$", "");
        return "[Trash Info]\nPath=" + path + "\nDeletionDate=" + DATE.format(ZonedDateTime.now(ZoneId.systemDefault()))
                + "\n";
    }
}
