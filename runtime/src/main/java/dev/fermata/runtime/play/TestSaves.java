package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SaveFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The saved games that a document's plays can begin with, and the one that the user has chosen. Playing never writes them. */
public final class TestSaves {
    private final Project project;
    private Optional<Path> chosen = Optional.empty();

    TestSaves(Project project) {
        this.project = project;
    }

    /** Where the editor puts a test save of this name. */
    public Path fileFor(String name) {
        return project.resolve("saves/" + name + SaveFile.ENDING);
    }

    /** Those anywhere in the project. */
    public List<Path> all() {
        return Folders.files(project.root()).stream()
                .filter(FileKind.SAVE::names)
                .toList();
    }

    public Optional<Path> chosen() {
        return chosen;
    }

    /** Makes later plays begin with this file, or with an empty storage. A file that can't be read is refused at once. */
    public void choose(Optional<Path> file) {
        file.ifPresent(SaveFile::read);
        chosen = file.map(path -> path.toAbsolutePath().normalize());
    }

    /** Writes the storage that the play has at its playhead. */
    public void write(Play play, Path file) {
        FileKind.SAVE.checkTarget(file);
        SaveFile.write(file, play.storage());
    }

    /** The chosen file is read for each play, so that a change to it counts. */
    StoredTexts read() {
        return chosen.map(SaveFile::read).orElse(StoredTexts.EMPTY);
    }
}
