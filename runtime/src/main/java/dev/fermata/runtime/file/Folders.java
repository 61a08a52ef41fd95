package dev.fermata.runtime.file;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists and names files. */
public final class Folders {
    /** A scene's project may be a whole home folder, so a listing gives up after this many entries. */
    private static final int MAX_VISITED = 20_000;

    private Folders() {}

    /**
     * What is under a folder, sorted, except what is hidden or unreadable.
     *
     * @param complete false if the listing gave up before the end
     */
    public record Listing(List<Path> files, List<Path> folders, boolean complete) {}

    /** The files of a {@link #list}. */
    public static List<Path> files(Path folder) {
        return list(folder).files();
    }

    /** A missing folder has nothing under it. */
    public static Listing list(Path folder) {
        List<Path> files = new ArrayList<>();
        List<Path> folders = new ArrayList<>();
        Set<Path> entered = new HashSet<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(folder));
        while (!waiting.isEmpty() && files.size() + entered.size() < MAX_VISITED) {
            Path next = waiting.remove();
            try (Stream<Path> entries = entered.add(next.toRealPath()) ? Files.list(next) : Stream.empty()) {
                entries.filter(entry -> !name(entry).startsWith("."))
                        .forEach(entry -> (Files.isDirectory(entry) ? waiting : files).add(entry));
                folders.add(next);
            } catch (IOException | UncheckedIOException unreadable) {
                // What can't be listed holds nothing that could be opened either.
            }
        }
        folders.remove(folder);
        files.sort(null);
        folders.sort(null);
        return new Listing(files, folders, waiting.isEmpty());
    }

    public static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** The name up to its first dot: {@code level} for {@code level.scene.json}. */
    public static String stem(Path file) {
        return name(file).replaceFirst("(?<=.)\\..*", "");
    }

    /** Returns this path if nothing is there, and otherwise an unused one with a number in its name. */
    public static Path unusedPath(Path file) {
        return unusedPath(file, Files::exists);
    }

    /** Like {@link #unusedPath(Path)}, with another test of whether a path is taken. */
    public static Path unusedPath(Path file, Predicate<Path> taken) {
        String ending = name(file).substring(stem(file).length());
        Path candidate = file;
        for (int number = 2; taken.test(candidate); number++) {
            candidate = file.resolveSibling(stem(file) + "-" + number + ending);
        }
        return candidate;
    }

    public static void copy(Path from, Path to) {
        try {
            SafeFile.write(to, Files.readAllBytes(from));
        } catch (IOException failure) {
            throw BadInput.of(from, "can't be copied", failure);
        }
    }

    /** Copies the files under one folder that the other doesn't have. */
    public static void copyMissing(Path from, Path to) {
        for (Path file : files(from)) {
            Path target = to.resolve(from.relativize(file));
            if (!Files.exists(target)) {
                copy(file, target);
            }
        }
    }

    public static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be deleted", failure);
        }
    }

    /** Deletes a file that nobody needs, if it can. */
    public static void discard(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException inUse) {
            // It does no harm where it is.
        }
    }
}
