package dev.fermata.runtime.file;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Copies and deletes whole folders. Unlike {@link Folders#files}, it throws instead of skipping what it can't read. */
public final class FileTrees {
    private FileTrees() {}

    /** Copies a file or a folder, except hidden files. It follows links, replaces nothing, and stops if interrupted. */
    public static void copy(Path from, Path to, Predicate<Path> wanted) throws IOException {
        Files.walkFileTree(from, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (Thread.currentThread().isInterrupted()) {
                    throw new InterruptedIOException("it was cancelled");
                }
                if (attributes.isRegularFile() && !isHidden(file) && wanted.test(file)) {
                    Path target = to.resolve(from.relativize(file).toString());
                    Files.createDirectories(target.toAbsolutePath().getParent());
                    Files.copy(file, target);
                }
                return FileVisitResult.CONTINUE;
            }

            private boolean isHidden(Path path) {
                return !path.equals(from) && Folders.name(path).startsWith(".");
            }
        });
    }

    public static void zip(Path folder, Path zip) throws IOException {
        Files.createDirectories(zip.toAbsolutePath().getParent());
        try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
            copy(folder, inside.getPath("/"), file -> true);
        }
    }

    /** Deletes what is in a folder. */
    public static void empty(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path each : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
        }
    }
}
