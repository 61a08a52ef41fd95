package dev.fermata.runtime.interchange.convert;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Files in memory, for one folder and the top of its project, which are written together or not at all. */
public final class FileSet {
    /** In characters. At four bytes each, a name with a number and an extension still fits in 255 bytes. */
    private static final int MAX_NAME_LENGTH = 56;

    private final Path folder;
    private final UniqueNames names = new UniqueNames();
    private final Map<Path, byte[]> contents = new LinkedHashMap<>();
    private final Set<Path> extended = new HashSet<>();

    public FileSet(Path folder) {
        this.folder = folder;
    }

    /**
     * Reserves a path that no other file of the set has. The names are sanitised, so they can't lead out of the folder.
     *
     * @param subfolder empty for none
     */
    public Path reserve(String subfolder, String name, String ending) {
        return folder.resolve(
                names.unique((subfolder.isEmpty() ? "" : safeName(subfolder) + "/") + safeName(name), ending));
    }

    public void put(Path file, byte[] bytes) {
        contents.put(file, bytes);
    }

    public void put(Path file, String text) {
        put(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Says that the new content of a file includes its old, so that replacing it is no conflict. */
    public void losesNothing(Path file) {
        extended.add(file);
    }

    /** The files that exist with other content. */
    public List<Path> conflicts() {
        return contents.keySet().stream()
                .filter(file ->
                        Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isWritten(file) && !extended.contains(file))
                .toList();
    }

    /** Writes the files. If one fails, those written before it are restored. */
    public void write() {
        List<Path> changed =
                contents.keySet().stream().filter(file -> !isWritten(file)).toList();
        changed.forEach(this::refuseLinks);
        Deque<Runnable> undo = new ArrayDeque<>();
        try {
            for (Path file : changed) {
                prepareUndo(file, undo);
                SafeFile.write(file, requireNonNull(contents.get(file)));
            }
        } catch (RuntimeException failure) {
            // An interrupted thread can't write.
            boolean interrupted = Thread.interrupted();
            for (Runnable step : undo) {
                try {
                    step.run();
                } catch (BadInput undoFailure) {
                    failure.addSuppressed(undoFailure);
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            throw failure;
        }
    }

    /** A file's name without its last ending. */
    public static String baseName(Path file) {
        return Folders.name(file).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    static byte[] bytesOf(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
    }

    private static void prepareUndo(Path file, Deque<Runnable> undo) {
        if (Files.isRegularFile(file)) {
            byte[] old = bytesOf(file);
            undo.push(() -> SafeFile.write(file, old));
        }
        List<Path> absent = Stream.iterate(file, Objects::nonNull, Path::getParent)
                .takeWhile(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
                .toList();
        for (int i = absent.size() - 1; i >= 0; i--) {
            Path made = absent.get(i);
            undo.push(() -> Folders.delete(made));
        }
    }

    private void refuseLinks(Path file) {
        for (Path step = file; step != null && !folder.startsWith(step); step = step.getParent()) {
            if (Files.isSymbolicLink(step)) {
                throw new BadInput(step, 0, "this is a link, which could lead out of the folder; nothing was written");
            }
        }
    }

    private boolean isWritten(Path file) {
        byte[] wanted = requireNonNull(contents.get(file));
        return Files.isRegularFile(file)
                && file.toFile().length() == wanted.length
                && Arrays.equals(bytesOf(file), wanted);
    }

    private static String safeName(String name) {
        String plain = name.replaceAll("[^\\p{L}\\p{N} ._-]", "_")
                .replaceFirst("^(.{" + MAX_NAME_LENGTH + "}).+", "$1")
                .replaceAll("^[. ]+|[. ]+$", "");
        try {
            return plain.isEmpty() ? "unnamed" : (FileNames.isDevice(plain) ? "_" : "") + Path.of(plain);
        } catch (InvalidPathException unmappable) {
            return plain.replaceAll("\\P{ASCII}", "_");
        }
    }
}
