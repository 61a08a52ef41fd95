package dev.fermata.runtime.script.overlay;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.file.FileTrees;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that one copy of the game has changed. They lie in a temporary folder, and hide the real ones from it. */
public final class Overlay {
    /** The class loader of a copy's scripts. */
    public interface Host {
        Overlay overlay();
    }

    /** The real paths that the copy has written or deleted. */
    private final Set<Path> changed = new HashSet<>();

    /** The temporary folder for each root of the file system, such as a drive. */
    private final Map<Path, Path> folders = new HashMap<>();

    private @Nullable Refusal refusal;

    /** Why the copy must end, even if its script has caught the error. */
    public synchronized Optional<Refusal> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Forgets all changes, and deletes the temporary files. */
    public synchronized void clear() {
        for (Path folder : folders.values()) {
            try {
                FileTrees.empty(folder);
                Files.delete(folder);
            } catch (IOException stillOpen) {
                // Windows keeps a file that a script hasn't closed. It stays among the system's temporary files.
            }
        }
        folders.clear();
        changed.clear();
        refusal = null;
    }

    synchronized Refusal refuse(String what) {
        Refusal raised = new Refusal("it " + what + ", which a copy of the game may not do");
        refusal = requireNonNullElse(refusal, raised);
        return raised;
    }

    synchronized Path forReading(Path file) {
        if (changed.isEmpty() || !isOnDisk(file)) {
            return file;
        }
        Path real = realPathOf(file);
        return isChanged(real) ? overlayPath(real) : real.equals(absolute(file)) ? file : real;
    }

    /** The first write of a file works on a copy of it, so that appending and deleting behave as they would. */
    synchronized Path forWriting(Path file) {
        if (!isOnDisk(file)) {
            return file;
        }
        Path real = realPathOf(file);
        Path overlayPath = overlayPath(real);
        if (!isChanged(real)) {
            try {
                Path folder = real.getParent();
                if (folder != null && Files.isDirectory(folder)) {
                    Files.createDirectories(overlayPath(folder));
                }
                if (Files.isDirectory(real)) {
                    copyFolder(real);
                } else if (Files.isRegularFile(real)) {
                    Files.copy(real, overlayPath, StandardCopyOption.REPLACE_EXISTING);
                }
            } catch (IOException failure) {
                throw refuse("writes " + real + " while no temporary copy of that can be made");
            }
            changed.add(real);
        }
        return overlayPath;
    }

    synchronized Path forListing(Path folder) {
        if (!isOnDisk(folder) || changed.stream().noneMatch(file -> file.startsWith(realPathOf(folder)))) {
            return forReading(folder);
        }
        return forWriting(folder);
    }

    /** The folder's entries become empty placeholders, so that a listing has their names. */
    private void copyFolder(Path real) throws IOException {
        Files.createDirectories(overlayPath(real));
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(real)) {
            for (Path entry : entries) {
                if (Files.isDirectory(entry) && !changed.contains(entry)) {
                    Files.createDirectories(overlayPath(entry));
                } else if (!changed.contains(entry)) {
                    Files.write(overlayPath(entry), new byte[0]);
                }
            }
        }
    }

    /** A folder that exists only in the overlay counts as changed, and so does all that is in it. */
    private boolean isChanged(Path real) {
        return changed.contains(real)
                || (folders.containsKey(real.getRoot()) && !Files.exists(real) && Files.exists(overlayPath(real)));
    }

    private Path overlayPath(Path real) {
        Path root = requireNonNull(real.getRoot());
        return folders.computeIfAbsent(root, this::newFolder).resolve(root.relativize(real));
    }

    /** Maps a path in the overlay back, since listings and writes return such paths to scripts. */
    private Path realPathOf(Path file) {
        Path absolute = absolute(file);
        return folders.entrySet().stream()
                .filter(each -> absolute.startsWith(each.getValue()))
                .findFirst()
                .map(each -> each.getKey().resolve(each.getValue().relativize(absolute)))
                .orElse(absolute);
    }

    private Path newFolder(Path root) {
        try {
            return Files.createTempDirectory("fermata-overlay");
        } catch (IOException failure) {
            throw refuse("writes under " + root + " while there is no temporary folder");
        }
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** A path inside a zip needs no mapping, since the zip's own path was mapped when it was opened. */
    private static boolean isOnDisk(Path file) {
        return file.getFileSystem() == FileSystems.getDefault();
    }
}
