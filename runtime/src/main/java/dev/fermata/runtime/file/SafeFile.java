package dev.fermata.runtime.file;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file so that, whatever fails and whenever, it is wholly old or wholly new. */
public final class SafeFile {
    /** The stages of a save, in order. */
    enum Stage {
        CREATE,
        WRITE,
        FLUSH,
        KEEP_PERMISSIONS,
        RENAME
    }

    /** Lets a test fail each stage in turn, and skip the waits. */
    interface Hooks {
        void before(Stage stage) throws IOException;

        default void sleep(long milliseconds) throws InterruptedException {
            Thread.sleep(milliseconds);
        }
    }

    /** The waits between attempts to rename double up to this, and so take about a second in total. */
    private static final long MAX_WAIT_MILLIS = 512;

    private SafeFile() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        write(file, bytes, stage -> {});
    }

    static void write(Path file, byte[] bytes, Hooks hooks) {
        try {
            replace(targetOf(file), bytes, hooks);
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be saved", failure);
        }
    }

    /** The file that a save replaces, if it may. */
    static Path targetOf(Path file) throws IOException {
        FileNames.checkNew(file);
        // Writing to the link's target keeps a symbolic link intact.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.isDirectory(target)) {
            throw new FileSystemException(null, null, "it is a folder");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new FileSystemException(null, null, "it is read-only");
        }
        return target;
    }

    /** Puts a temporary file in the target's place, with the target's permissions. */
    static void install(Path temporary, Path target, Hooks hooks) throws IOException {
        hooks.before(Stage.KEEP_PERMISSIONS);
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        rename(temporary, target, hooks);
    }

    private static void replace(Path target, byte[] bytes, Hooks hooks) throws IOException {
        Path folder = requireNonNull(target.getParent());
        // Old temporary files go first, since they may be what fills the disk.
        TemporaryFiles.sweep(folder);
        Path temporary = TemporaryFiles.next(folder);
        try {
            hooks.before(Stage.CREATE);
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                hooks.before(Stage.WRITE);
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                hooks.before(Stage.FLUSH);
                channel.force(true);
            }
            install(temporary, target, hooks);
        } finally {
            Files.deleteIfExists(temporary);
        }
        flushFolder(folder);
    }

    /** Windows refuses while another program has either file open, as virus scanners and sync clients do for a moment. */
    private static void rename(Path temporary, Path target, Hooks hooks) throws IOException {
        for (long wait = 1; ; wait *= 2) {
            try {
                hooks.before(Stage.RENAME);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException refused) {
                if (wait > MAX_WAIT_MILLIS) {
                    throw refused instanceof AccessDeniedException
                            ? new IOException("permission denied, or another program has it open", refused)
                            : refused;
                }
            }
            try {
                hooks.sleep(wait);
            } catch (InterruptedException cancelled) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("it was cancelled");
            }
        }
    }

    /** Makes the rename itself outlast a power cut. */
    static void flushFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows can't open a folder. The file is whole either way.
        }
    }
}
