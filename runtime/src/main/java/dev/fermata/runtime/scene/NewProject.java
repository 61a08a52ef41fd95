package dev.fermata.runtime.scene;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes a project that plays at once: a square that the arrow keys move. */
public final class NewProject {
    private static final String SCENE = "main" + Project.SCENE_ENDING;
    private static final List<String> FILES = List.of(Project.FILE, SCENE, "scripts/Mover.java");

    private NewProject() {}

    /** Fills a folder that is new or holds only hidden files, and gives its scene. */
    public static Path create(Path folder) {
        if (Files.isRegularFile(folder) || !Folders.files(folder).isEmpty()) {
            throw new BadInput(folder, 0, "something is there already; choose a new or empty folder");
        }
        for (String file : FILES) {
            try (InputStream template =
                    requireNonNull(NewProject.class.getResourceAsStream("template/" + file + ".txt"))) {
                SafeFile.write(folder.resolve(file), template.readAllBytes());
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }
        return folder.resolve(SCENE);
    }
}
