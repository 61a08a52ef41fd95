package dev.fermata.runtime.document;

import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.WatchedFile;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.Draft;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One open scene, prefab or tileset of a project: the authored world with its undo stack, and the file that it is saved in. */
public final class Document implements AutoCloseable {
    private final OpenProject project;
    private final EditableWorld editable;
    private final PrefabLibrary prefabs;
    private final BackgroundTasks tasks;
    private final Subscriptions subscriptions = new Subscriptions();
    private final Signal<Message> messages = new Signal<>();
    private final Trigger saveStateChanged = new Trigger();
    private final Trigger conflict = new Trigger();
    private final Trigger closed = new Trigger();

    private final Set<Message> mergeNotes = new LinkedHashSet<>();

    private List<Message> prefabProblems = List.of();
    private boolean playing;
    private boolean open = true;

    private WatchedFile watched;
    private SceneFile source;

    /** The undo position that the file holds. */
    private Optional<Edit> saved = Optional.empty();

    /** Whether the file is gone or holds something else, so that no undo position matches it. */
    private boolean fileDiffers;

    /** Whether another program has changed the file, and the user hasn't yet chosen a version. */
    private boolean conflicting;

    /** The document takes over the scene's world. */
    public Document(OpenProject project, ParsedScene scene) {
        this.project = project;
        watched = scene.watched();
        source = scene.source();
        editable = scene.editable();
        prefabs = project.prefabs().reportingTo(this::reportMerge);
        tasks = project.tasks().newGroup();
        subscriptions.add(project.messages().subscribe(messages::emit));
        subscriptions.add(project.scripts().built().subscribe(build -> updateInstancesUnlessPlaying()));
        subscriptions.add(project.refreshed().subscribe(this::checkFiles));
        subscriptions.add(project.relinked().subscribe(this::relink));
        subscriptions.add(project.addOpenScene(this::parsed));
        subscriptions.add(project.closed().subscribe(this::close));
        editable.edits().skipped().connect(messages::emit);
        editable.edits().undoneOrRedone().connect(this::updateInstances);
        editable.edits().changed().connect(saveStateChanged::emit);
        saveStateChanged.connect(this::announceDraft);
        updateInstances();
    }

    public OpenProject project() {
        return project;
    }

    /** The authored world. */
    public EditableWorld editable() {
        return editable;
    }

    /** The components and script fields that the authored world can hold. */
    public Schema schema() {
        return new Schema(
                project.scripts().classes(),
                project.scripts().isTrusted(),
                project.folder().relative(file()));
    }

    /** The project's prefabs, with notes on merges going to this document. */
    public PrefabLibrary prefabs() {
        return prefabs;
    }

    /** The tasks that are cancelled when this document is closed. */
    public BackgroundTasks tasks() {
        return tasks;
    }

    /** The messages of this document, its plays and its project. */
    public Signal<Message> messages() {
        return messages;
    }

    public Path file() {
        return watched.path();
    }

    /** The file's path in the project, if this is a prefab and not a scene. */
    public Optional<String> prefabFile() {
        return FileKind.PREFAB.names(file()) ? Optional.of(project.folder().relative(file())) : Optional.empty();
    }

    /** Whether the world holds a {@link TilesetContent} and no entities. */
    public boolean isTileset() {
        return FileKind.TILESET.names(file());
    }

    public String text() {
        return parsed().text();
    }

    public boolean isUnsaved() {
        return fileDiffers || hasEdits();
    }

    /** Emitted when {@link #file}, {@link #isUnsaved} or {@link #hasConflict} may have changed. */
    public Trigger saveStateChanged() {
        return saveStateChanged;
    }

    public void save() {
        saveAs(file());
    }

    /** If this fails, the scene stays unsaved and keeps its file. */
    public void saveAs(Path target) {
        editable.edits().commitOpen();
        write(target);
        // After a save under another name, the old file has no draft any more.
        project.drafted().emit(new Draft(file(), Optional.empty()));
        markSaved(new WatchedFile(target.toAbsolutePath().normalize()));
        tellOtherDocuments();
    }

    /**
     * Saves for a caller that can't ask the user. Any target but the scene's own file gets a copy.
     *
     * @throws BadInput if that would overwrite another program's change
     */
    public void saveWithoutAsking(Path target) {
        if (!isOwnFile(target)) {
            write(target);
        } else if (hasConflict()) {
            throw new BadInput(
                    file(),
                    0,
                    "it has changed on disk since it was read, so it isn't overwritten; save FILE writes a copy");
        } else {
            save();
        }
    }

    /** Refuses a target that holds another kind of file, and a prefab that couldn't be read again. */
    public void checkTarget(Path target) {
        if (isTileset() != FileKind.TILESET.names(target)) {
            throw new BadInput(
                    target,
                    0,
                    "it isn't saved: a tileset, and nothing else, has a name that ends in " + Tileset.ENDING);
        }
        if (isTileset()) {
            return;
        }
        if (!isOwnFile(target)) {
            (FileKind.PREFAB.names(file()) && FileKind.PREFAB.names(target) ? FileKind.PREFAB : FileKind.SCENE)
                    .checkTarget(target);
        }
        parsed().checkFits(target);
        nestingFault(target).ifPresent(fault -> {
            throw new BadInput(target, 0, "it isn't saved: " + fault.text());
        });
    }

    /** Emitted when the file has changed while there are unsaved edits. The edits stay unless the user reloads. */
    public Trigger conflict() {
        return conflict;
    }

    /** Whether a save would overwrite another program's change that the user hasn't decided about. */
    public boolean hasConflict() {
        return (conflicting || watched.hasChanged()) && Files.exists(file());
    }

    /** Ends a conflict in favour of the open scene, so that the next save overwrites the file. */
    public void keepMine() {
        conflicting = false;
        saveStateChanged.emit();
    }

    /** Replaces the authored scene with its file's content, as a step of undo. */
    public void reload() {
        WatchedFile current = new WatchedFile(file());
        source = SceneFile.readDocument(file());
        replaceEntities("Reload from disk", source.content());
        markSaved(current);
        updateInstances();
        messages.emit(Message.info("reloaded, because it changed on disk").at(file(), 0));
        sceneProblems().forEach(messages::emit);
    }

    /** Replaces the authored scene with a snapshot, as a step of undo. */
    public void replaceScene(String label, Snapshot content) {
        replaceEntities(label, content);
        updateInstances();
    }

    /** The problems in the project's settings and the scene's file, and the assets that the scene lacks. */
    public List<Message> sceneProblems() {
        return Stream.of(
                        project.settingsProblems(),
                        source.warnings(),
                        List.copyOf(mergeNotes),
                        SceneCheck.components(parsed(), project.assets()),
                        nestingError().map(List::of).orElse(prefabProblems))
                .flatMap(List::stream)
                .toList();
    }

    /** Present for a prefab that can't be used, because it is in a cycle or nests past a limit. */
    public Optional<Message> nestingError() {
        return source.isNestedPrefab() ? nestingFault(file()).map(fault -> fault.at(file(), 0)) : Optional.empty();
    }

    /** What changes to prefabs have done to the scene since its file was last read or written. */
    public List<Message> mergeNotes() {
        return List.copyOf(mergeNotes);
    }

    /** The compiler's messages, and mismatches between the scene and the scripts. An error among them blocks Play. */
    public List<Message> scriptProblems() {
        ScriptLibrary scripts = project.scripts();
        ScriptBuild build = scripts.latest();
        return build.failed() || scripts.isCompiling()
                ? build.problems()
                : Stream.concat(build.problems().stream(), SceneCheck.scripts(parsed(), scripts.classes()).stream())
                        .toList();
    }

    /** Brings the authored prefab instances up to date with the prefabs' files. */
    public void updateInstances() {
        List<Message> reported = prefabProblems;
        prefabProblems = prefabs.update(editable);
        prefabProblems.stream().filter(problem -> !reported.contains(problem)).forEach(messages::emit);
    }

    /** While the document is played, its play decides when the authored instances follow their prefabs. */
    public void setPlaying(boolean playing) {
        this.playing = playing;
        if (playing) {
            prefabs.forgetApplies();
        }
    }

    /** Emitted once, when the document is closed. */
    public Trigger closed() {
        return closed;
    }

    /** Ends the document's play, cancels its tasks and detaches it from the project. Nothing is saved. */
    @Override
    public void close() {
        if (open) {
            open = false;
            subscriptions.close();
            tasks.close();
            announceDraft();
            closed.emit();
        }
    }

    public ParsedScene parsed() {
        return new ParsedScene(watched, source, editable);
    }

    private Optional<Message> nestingFault(Path target) {
        return FileKind.PREFAB.names(target)
                ? prefabs.nestingFault(project.folder().relative(target), editable.world())
                : Optional.empty();
    }

    private void announceDraft() {
        if (isTileset() || prefabFile().isPresent()) {
            project.drafted()
                    .emit(new Draft(
                            file(),
                            open && hasEdits() ? Optional.of(editable.world().snapshot()) : Optional.empty()));
        }
    }

    /** The file has got the same new paths, so what was saved still is. */
    private void relink(Relinker relinker) {
        Path before = file();
        editable.edits().rewriteAll(change -> relinker.rewrite(before, change));
        Path after = relinker.fileOf(before);
        if (!after.equals(before) || watched.hasChanged()) {
            watched = new WatchedFile(after);
            try {
                source = SceneFile.readDocument(after);
            } catch (BadInput broken) {
                // That was so before the move, and has been reported.
            }
            saveStateChanged.emit();
        }
    }

    private void checkFiles() {
        updateInstancesUnlessPlaying();
        if (!watched.pollChange()) {
            return;
        }
        fileDiffers = true;
        conflicting = true;
        saveStateChanged.emit();
        if (hasEdits() && Files.exists(file())) {
            conflict.emit();
            return;
        }
        try {
            reload();
        } catch (BadInput broken) {
            messages.emit(broken.problem());
        }
    }

    private void updateInstancesUnlessPlaying() {
        if (!playing) {
            updateInstances();
        }
    }

    /** The note is also kept, because nobody listens yet while the scene opens. */
    private void reportMerge(Message note) {
        Message placed = note.at(file(), 0);
        mergeNotes.add(placed);
        messages.emit(placed);
    }

    private void replaceEntities(String label, Snapshot content) {
        EntityEdits entities = new EntityEdits(editable, schema(), project.ids());
        editable.edits().perform(label, gesture -> entities.replaceAll(gesture, content));
    }

    /** Whether the undo position has moved since the file was last read or written. */
    private boolean hasEdits() {
        return !saved.equals(editable.edits().latestToSave());
    }

    private void write(Path target) {
        checkTarget(target);
        String text = SceneWriter.write(editable.world().snapshot(), target);
        if (!(isOwnFile(target) && OlderRecordings.needUnchanged(project.folder(), target, text))) {
            SafeFile.write(target, text);
        }
    }

    /** They would otherwise see the change only at the next check of the disk. */
    private void tellOtherDocuments() {
        if (isTileset()) {
            project.assets().tilesets().forget(project.folder().relative(file()));
        } else if (prefabFile().isPresent()) {
            prefabs.forget(prefabFile().get());
            project.refresh();
        }
    }

    private boolean isOwnFile(Path target) {
        try {
            return Files.isSameFile(file(), target.toAbsolutePath().normalize());
        } catch (IOException missing) {
            return false;
        }
    }

    private void markSaved(WatchedFile current) {
        mergeNotes.clear();
        watched = current;
        saved = editable.edits().latestToSave();
        fileDiffers = false;
        conflicting = false;
        saveStateChanged.emit();
    }
}
