package dev.fermata.editor.app;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.session.UserFolders;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The projects that come with Fermata. */
record Samples(Path folder, UserFolders folders) {
    private static final String FIRST = "orrery";

    List<String> names() {
        return Folders.files(folder).stream()
                .filter(file -> Folders.name(file).equals(Project.FILE))
                .map(file -> Folders.name(requireNonNull(file.getParent())))
                .toList();
    }

    Path first() {
        return scene(FIRST);
    }

    /** Where Fermata is installed read-only, the sample is copied to the user's folder, so that it can be saved. */
    Path scene(String name) {
        Path original = folder.resolve(name);
        if (Files.isWritable(original) || !Files.exists(original)) {
            return Project.sceneFor(original);
        }
        Path copy = copies().resolve(name);
        for (Path file : Folders.files(original)) {
            Path target = copy.resolve(original.relativize(file));
            if (!Files.exists(target)) {
                Folders.copy(file, target);
            }
        }
        return Project.sceneFor(copy);
    }

    /** Samples are Fermata's own code, and so are trusted. */
    boolean contains(Project project) {
        return project.root().startsWith(folder) || project.root().startsWith(copies());
    }

    private Path copies() {
        return folders.state().resolve("samples");
    }
}
