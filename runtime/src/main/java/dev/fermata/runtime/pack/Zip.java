package dev.fermata.runtime.pack;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes a zip whose programs can be run on Linux and macOS, whichever system wrote it. */
final class Zip {
    static final String ENDING = ".zip";

    /** Programs are known by their places, since Windows keeps no such permission. */
    private static final Pattern PROGRAM = Pattern.compile(
            "[^/]+/([^/]+\\.sh|[^/]+\\.app/Contents/(MacOS|Resources)/play)|.*/bin/fermata|.*/java/(bin/[^/]+|lib/(jspawnhelper|jexec))");

    /** Writes the content of a zip into a folder. */
    interface Content {
        void writeTo(Path folder) throws IOException;
    }

    private Zip() {}

    static void checkNew(Path zip) {
        FileNames.checkNew(zip);
        if (Files.exists(zip)) {
            throw new BadInput(zip, 0, "something is there already; delete it, or choose another name");
        }
    }

    /** The zip appears only once it is whole. It holds one folder, with this name. */
    static void write(Path zip, String name, Content content) {
        checkNew(zip);
        Path partial = zip.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".part");
        try (Scratch scratch = Scratch.create()) {
            Files.createDirectories(requireNonNull(partial.getParent()));
            // An unwritable place is found before the long work, and Ctrl+C leaves nothing there.
            Files.createFile(partial).toFile().deleteOnExit();
            content.writeTo(Files.createDirectory(scratch.resolve(name)));
            compress(new Project(scratch.folder()), partial);
            Files.move(partial, zip);
        } catch (IOException failure) {
            throw BadInput.of(zip, "can't be written", failure);
        } finally {
            Folders.discard(partial);
        }
    }

    private static void compress(Project root, Path zip) throws IOException {
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip);
                Stream<Path> all = Files.walk(root.root())) {
            for (Path file : all.skip(1).sorted().toList()) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("it was cancelled");
                }
                boolean folder = Files.isDirectory(file);
                ZipArchiveEntry entry = new ZipArchiveEntry(file, root.relative(file));
                entry.setUnixMode(
                        folder
                                ? UnixStat.DIR_FLAG | 0755
                                : UnixStat.FILE_FLAG
                                        | (PROGRAM.matcher(entry.getName()).matches() ? 0755 : 0644));
                out.putArchiveEntry(entry);
                if (!folder) {
                    Files.copy(file, out);
                }
                out.closeArchiveEntry();
            }
        }
    }
}
