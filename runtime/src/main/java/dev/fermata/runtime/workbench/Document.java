package dev.fermata.runtime.workbench;

import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The authored scene and its file. */
public final class Document {
    private final EditableWorld stage;
    private final Set<Message> notes = new LinkedHashSet<>();
    private Path file;
    private SceneFile source;
    private FileStamp stamp;

    /** The undo position that the file holds. */
    private Optional<Edit> saved = Optional.empty();

    /** Whether the file is gone or holds something else, so that no undo position matches it. */
    private boolean adrift;

    private boolean contested;

    /** Reads the file. Any thread may do this. */
    public Document(Path file) {
        this.file = file.toAbsolutePath().normalize();
        stamp = FileStamp.of(this.file);
        source = SceneFile.read(this.file);
        stage = EditableWorld.of(source.content());
    }

    public EditableWorld stage() {
        return stage;
    }

    public Path file() {
        return file;
    }

    /** The file as it was last read. */
    public SceneFile source() {
        return source;
    }

    public boolean isUnsaved() {
        return adrift || hasEdits();
    }

    /** Whether the undo position has moved since the file was last read or written. */
    boolean hasEdits() {
        return !saved.equals(stage.edits().latestToSave());
    }

    public String text() {
        return SceneWriter.write(stage.world().snapshot());
    }

    public void save() {
        saveAs(file);
    }

    /** If this fails, the scene stays unsaved and keeps its file. */
    public void saveAs(Path target) {
        stage.edits().commitOpen();
        write(target);
        file = target.toAbsolutePath().normalize();
        markSaved(FileStamp.of(file));
    }

    /**
     * Saves for a caller that can't ask the user. Any target but the scene's own file gets a copy.
     *
     * @throws BadInput if that would overwrite another program's change
     */
    public void saveUnasked(Path target) {
        if (!isOwnFile(target)) {
            write(target);
        } else if (isContested()) {
            throw new BadInput(
                    file,
                    0,
                    "it has changed on disk since it was read, so it isn't overwritten; save FILE writes a copy");
        } else {
            save();
        }
    }

    /** Refuses a target that holds another kind of file, and a prefab that couldn't be read again. */
    public void checkTarget(Path target) {
        if (!isOwnFile(target)) {
            (FileKind.PREFAB.names(file) && FileKind.PREFAB.names(target) ? FileKind.PREFAB : FileKind.SCENE)
                    .checkTarget(target);
        }
        int tops = stage.world().root().children().size();
        if (FileKind.PREFAB.names(target) && tops != 1) {
            throw new BadInput(
                    target,
                    0,
                    "it isn't saved: a prefab needs exactly one entity without a parent, and this has " + tops);
        }
    }

    private void write(Path target) {
        checkTarget(target);
        SafeFile.write(target, text());
    }

    private boolean isOwnFile(Path target) {
        try {
            return Files.isSameFile(file, target.toAbsolutePath().normalize());
        } catch (IOException missing) {
            return false;
        }
    }

    /** What the prefabs' changes have done to the scene since its file was last read or written. */
    List<Message> notes() {
        return List.copyOf(notes);
    }

    void note(Message note) {
        notes.add(note);
    }

    /** Whether something else has changed the file. Each change is told of once. */
    boolean noticeChange() {
        FileStamp current = FileStamp.of(file);
        if (current.equals(stamp)) {
            return false;
        }
        stamp = current;
        return true;
    }

    /** Says that the scene stays as it is here, whatever the file now holds. */
    void drift() {
        adrift = true;
        contested = true;
    }

    /** Whether a save would overwrite another program's change that the user hasn't decided about. */
    public boolean isContested() {
        return (contested || !FileStamp.of(file).equals(stamp)) && Files.exists(file);
    }

    /** Says that the user wants this scene, and not what is in the file. */
    public void overrule() {
        contested = false;
    }

    /** Takes up the file's content as a step of undo, so that not even this loses work. */
    void reload(EntityEdits entities) {
        FileStamp current = FileStamp.of(file);
        source = SceneFile.read(file);
        stage.edits().perform("Reload from disk", gesture -> entities.replaceAll(gesture, source.content()));
        markSaved(current);
    }

    private void markSaved(FileStamp current) {
        notes.clear();
        stamp = current;
        saved = stage.edits().latestToSave();
        adrift = false;
        contested = false;
    }
}
