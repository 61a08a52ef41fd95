package dev.fermata.editor.file;

import dev.fermata.editor.model.UserFolders;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The projects that come with Fermata. */
public record SampleProjects(Path folder, UserFolders folders) {
    private static final String FIRST = "meadow";

    public List<String> names() {
        return new NewProject(folder).sampleNames();
    }

    public Path first() {
        return scene(FIRST);
    }

    /** The main scene of the user's own copy, which is made if needed. The installation stays unchanged, so an update loses no edits. */
    public Path scene(String name) {
        Path original = folder.resolve(name);
        if (!Files.exists(original)) {
            return Project.sceneFor(original);
        }
        Path copy = copies().resolve(name);
        Folders.copyMissing(original, copy);
        return Project.sceneFor(copy);
    }

    /** Whether this is the scene that {@link #first} gives. It makes no copy. */
    public boolean isFirst(Path scene) {
        return scene.startsWith(copies().resolve(FIRST)) && scene.equals(first());
    }

    /** Samples are Fermata's own code, and so are trusted. */
    public boolean contains(Project project) {
        return project.root().startsWith(folder) || project.root().startsWith(copies());
    }

    private Path copies() {
        return folders.state().resolve("samples");
    }
}
