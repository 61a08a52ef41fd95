package dev.fermata.runtime.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds paths that work only where the file system ignores letter case. It gives the same answer on every system. */
public final class PathCaseChecker {
    private final Path root;
    private final Map<Path, List<String>> listings = new HashMap<>();

    /** Each folder is listed once, so later changes on disk aren't seen. */
    public PathCaseChecker(Path root) {
        this.root = root;
    }

    /** The path as it is spelled on disk, if that differs from the given one only in letter case. */
    public Optional<String> correction(String path) {
        List<String> given = List.of(path.replace('\\', '/').split("/"));
        List<String> actual = new ArrayList<>();
        Path folder = root;
        for (String step : given) {
            List<String> names = listings.computeIfAbsent(folder, PathCaseChecker::names);
            Optional<String> found =
                    names.contains(step) || List.of("", ".", "..").contains(step)
                            ? Optional.of(step)
                            : names.stream().filter(step::equalsIgnoreCase).findFirst();
            if (found.isEmpty()) {
                return Optional.empty();
            }
            actual.add(found.get());
            folder = folder.resolve(found.get());
        }
        return actual.equals(given) ? Optional.empty() : Optional.of(String.join("/", actual));
    }

    private static List<String> names(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(Folders::name).sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }
}
