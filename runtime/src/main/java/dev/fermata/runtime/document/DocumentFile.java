package dev.fermata.runtime.document;

import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.WatchedFile;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** A document's file: what was read from it, and whether it still agrees with the authored world. */
final class DocumentFile {
    private final EditableWorld editable;
    private final Trigger changed = new Trigger();
    private WatchedFile watched;
    private SceneFile source;

    /** The undo position that the file holds. */
    private Optional<Edit> saved = Optional.empty();

    /** Whether the file is gone or holds something else, so that no undo position matches it. */
    private boolean differs;

    /** Whether another program has changed the file, and the user hasn't yet chosen a version. */
    private boolean conflicting;

    DocumentFile(ParsedScene scene) {
        editable = scene.editable();
        watched = scene.watched();
        source = scene.source();
        editable.edits().changed().connect(changed::emit);
    }

    /** Emitted when {@link #path}, {@link #isUnsaved} or {@link #hasConflict} may have changed. */
    Trigger changed() {
        return changed;
    }

    Path path() {
        return watched.path();
    }

    ParsedScene parsed() {
        return new ParsedScene(watched, source, editable);
    }

    /** Whether the undo position has moved since the file was last read or written. */
    boolean hasEdits() {
        return !saved.equals(editable.edits().latestToSave());
    }

    boolean isUnsaved() {
        return differs || hasEdits();
    }

    boolean hasConflict() {
        return (conflicting || watched.hasChanged()) && Files.exists(path());
    }

    void endConflict() {
        conflicting = false;
        changed.emit();
    }

    /** Whether another program has changed the file since the last call. That begins a conflict. */
    boolean pollChange() {
        if (!watched.pollChange()) {
            return false;
        }
        differs = true;
        conflicting = true;
        changed.emit();
        return true;
    }

    /** Reads the file again, for the caller to put into the world. */
    void reload(Consumer<Snapshot> replaceWorld) {
        WatchedFile current = new WatchedFile(path());
        source = SceneFile.readDocument(path());
        replaceWorld.accept(source.content());
        markSaved(current);
    }

    /** Call this when the world has been written to the target, which is the document's file from now on. */
    void savedAs(Path target) {
        markSaved(new WatchedFile(target.toAbsolutePath().normalize()));
    }

    /** Follows a move, which has given the file the same new paths as the world, so that what was saved still is. */
    void follow(Relinker relinker) {
        Path after = relinker.fileOf(path());
        if (!after.equals(path()) || watched.hasChanged()) {
            watched = new WatchedFile(after);
            try {
                source = SceneFile.readDocument(after);
            } catch (BadInput broken) {
                // That was so before the move, and has been reported.
            }
            changed.emit();
        }
    }

    private void markSaved(WatchedFile current) {
        watched = current;
        saved = editable.edits().latestToSave();
        differs = false;
        conflicting = false;
        changed.emit();
    }
}
