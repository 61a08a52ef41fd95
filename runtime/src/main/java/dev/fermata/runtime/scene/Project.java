package dev.fermata.runtime.scene;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder of scenes, scripts and assets. Paths in its files are relative to it, with {@code /}. */
public final class Project {
    public static final String FILE = "fermata.json";
    public static final String SCENE_ENDING = ".scene.json";
    public static final String PREFAB_ENDING = ".prefab.json";

    private final Path root;
    private final MovedFiles moved = new MovedFiles();

    public Project(Path root) {
        this.root = root.toAbsolutePath().normalize();
    }

    public Path root() {
        return root;
    }

    /** The moves that {@link #resolve} follows. They belong to this object, and not to an equal one. */
    public MovedFiles moved() {
        return moved;
    }

    /** The nearest folder above the file with a {@code fermata.json}, else the file's own folder. */
    public static Project of(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path own = Objects.requireNonNullElse(absolute.getParent(), absolute);
        return new Project(Stream.iterate(own, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.isRegularFile(folder.resolve(FILE)))
                .findFirst()
                .orElse(own));
    }

    /** The project for its folder or its {@code fermata.json}; empty for any other file. */
    public static Optional<Project> named(Path given) {
        Path path = given.toAbsolutePath().normalize();
        if (Folders.name(path).equals(FILE)) {
            return Optional.of(new Project(requireNonNull(path.getParent())));
        }
        return Optional.of(path).filter(Files::isDirectory).map(Project::new);
    }

    /** The scene to open for a scene file, a project's folder or its {@code fermata.json}. */
    public static Path sceneFor(Path given) {
        Path path = given.toAbsolutePath().normalize();
        Project folder = named(path).orElse(null);
        if (folder == null) {
            return path;
        }
        String main = folder.settings().main();
        if (!main.isEmpty()) {
            return folder.resolve(main);
        }
        return Folders.files(folder.root).stream()
                .filter(file -> Folders.name(file).endsWith(SCENE_ENDING))
                .min(Comparator.comparingInt(Path::getNameCount))
                .orElseThrow(() -> new BadInput(path, 0, "there is no NAME" + SCENE_ENDING + " in this folder"));
    }

    public ProjectSettings settings() {
        return settingsFile().read();
    }

    public ProjectFile settingsFile() {
        return new ProjectFile(root.resolve(FILE));
    }

    public Path scripts() {
        return root.resolve("scripts");
    }

    /** The folder of the jars that scripts may use. */
    public Path libraries() {
        return root.resolve("lib");
    }

    /** The file for a path that a scene gives, also if it has been moved under a running play. */
    public Path resolve(String relative) {
        Path file = resolveExactly(relative);
        return moved.isEmpty() || Files.exists(file) ? file : resolveExactly(moved.follow(relative(file)));
    }

    /** The place that a path names. One typed on Windows, with backslashes, is found too. */
    public Path resolveExactly(String relative) {
        try {
            return root.resolve(relative.replace('\\', '/')).normalize();
        } catch (InvalidPathException invalid) {
            throw new BadInput("\"" + relative + "\" is not a path: " + invalid.getReason());
        }
    }

    public boolean contains(Path file) {
        return file.toAbsolutePath().normalize().startsWith(root);
    }

    /** The path by which a scene refers to this file. A file on another drive keeps its absolute path. */
    public String relative(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        Path path = Objects.equals(absolute.getRoot(), root.getRoot()) ? root.relativize(absolute) : absolute;
        return path.toString().replace(File.separatorChar, '/');
    }

    /**
     * Copies an outside file into a folder of the project, unless an equal one is there, and returns its relative path.
     */
    public String importFile(Path file, String folder) {
        if (contains(file)) {
            return relative(file);
        }
        Path wanted = root.resolve(folder).resolve(Folders.name(file));
        try {
            if (Files.exists(wanted) && Files.mismatch(file, wanted) < 0) {
                return relative(wanted);
            }
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
        Path target = Folders.unusedPath(wanted);
        Folders.copy(file, target);
        return relative(target);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Project other && root.equals(other.root);
    }

    @Override
    public int hashCode() {
        return root.hashCode();
    }

    @Override
    public String toString() {
        return root.toString();
    }
}
