package dev.fermata.runtime.document;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.Draft;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One open scene, prefab or tileset of a project: the authored world with its undo stack, and the file that it is saved in. */
public final class Document implements AutoCloseable {
    private final OpenProject project;
    private final EditableWorld editable;
    private final DocumentFile file;
    private final AuthoredInstances instances;
    private final BackgroundTasks tasks;
    private final Subscriptions subscriptions = new Subscriptions();
    private final Signal<Message> messages = new Signal<>();
    private final Trigger conflict = new Trigger();
    private final Trigger closed = new Trigger();
    private boolean open = true;

    /** The document takes over the scene's world. */
    public Document(OpenProject project, ParsedScene scene) {
        this.project = project;
        editable = scene.editable();
        file = new DocumentFile(scene);
        instances = new AuthoredInstances(editable, project.prefabs(), file::path, messages::emit);
        tasks = project.tasks().newGroup();
        subscriptions.add(project.messages().subscribe(messages::emit));
        subscriptions.add(project.scripts().built().subscribe(build -> instances.updateUnlessPlaying()));
        subscriptions.add(project.refreshed().subscribe(this::checkFiles));
        subscriptions.add(project.relinked().subscribe(this::relink));
        subscriptions.add(project.addOpenScene(this::parsed));
        subscriptions.add(project.closed().subscribe(this::close));
        editable.edits().skipped().connect(messages::emit);
        editable.edits().undoneOrRedone().connect(instances::update);
        file.changed().connect(this::announceDraft);
        instances.update();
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
        return instances.prefabs();
    }

    public AuthoredInstances instances() {
        return instances;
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
        return file.path();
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
        return file.isUnsaved();
    }

    /** Emitted when {@link #file}, {@link #isUnsaved} or {@link #hasConflict} may have changed. */
    public Trigger saveStateChanged() {
        return file.changed();
    }

    public void save() {
        saveAs(file());
    }

    /** If this fails, the scene stays unsaved and keeps its file. */
    public void saveAs(Path target) {
        editable.edits().commitOpen();
        // Another document may have applied to a prefab since the last look at the disk.
        instances.updateUnlessPlaying();
        saveTarget(target).write();
        // After a save under another name, the old file has no draft any more.
        project.drafted().emit(new Draft(file(), Optional.empty()));
        instances.forgetMergeNotes();
        file.savedAs(target);
        tellOtherDocuments();
    }

    /**
     * Saves for a caller that can't ask the user. Any target but the scene's own file gets a copy.
     *
     * @throws BadInput if that would overwrite another program's change
     */
    public void saveWithoutAsking(Path target) {
        if (!saveTarget(target).isOwnFile()) {
            saveTarget(target).write();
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
        saveTarget(target).check();
    }

    /** Emitted when the file has changed while there are unsaved edits. The edits stay unless the user reloads. */
    public Trigger conflict() {
        return conflict;
    }

    /** Whether a save would overwrite another program's change that the user hasn't decided about. */
    public boolean hasConflict() {
        return file.hasConflict();
    }

    /** Ends a conflict in favour of the open scene, so that the next save overwrites the file. */
    public void keepMine() {
        file.endConflict();
    }

    /** Replaces the authored scene with its file's content, as a step of undo. */
    public void reload() {
        file.reload(content -> replaceEntities("Reload from disk", content));
        instances.forgetMergeNotes();
        instances.update();
        messages.emit(Message.info("reloaded, because it changed on disk").at(file(), 0));
        sceneProblems().forEach(messages::emit);
    }

    /** Replaces the authored scene with a snapshot, as a step of undo. */
    public void replaceScene(String label, Snapshot content) {
        replaceEntities(label, content);
        instances.update();
    }

    /** The problems in the project's settings and the scene's file, and the assets that the scene lacks. */
    public List<Message> sceneProblems() {
        return Stream.of(
                        project.settingsProblems(),
                        parsed().source().warnings(),
                        instances.mergeNotes(),
                        SceneCheck.components(parsed(), project.assets()),
                        nestingError().map(List::of).orElse(instances.problems()))
                .flatMap(List::stream)
                .toList();
    }

    /** Present for a prefab that can't be used, because it is in a cycle or nests past a limit. */
    public Optional<Message> nestingError() {
        return parsed().source().isNestedPrefab()
                ? saveTarget(file()).nestingFault().map(fault -> fault.at(file(), 0))
                : Optional.empty();
    }

    /** The compiler's messages, and mismatches between the scene and the scripts. An error among them blocks Play. */
    public List<Message> scriptProblems() {
        ScriptLibrary scripts = project.scripts();
        ScriptBuild build = scripts.latest();
        return build.failed() || scripts.isCompiling()
                ? build.problems()
                : Stream.concat(build.problems().stream(), ScriptEntryCheck.of(parsed(), scripts.classes()).stream())
                        .toList();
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
        return file.parsed();
    }

    private SaveTarget saveTarget(Path target) {
        return new SaveTarget(project, parsed(), target);
    }

    private void announceDraft() {
        if (isTileset() || prefabFile().isPresent()) {
            project.drafted()
                    .emit(new Draft(
                            file(),
                            open && file.hasEdits()
                                    ? Optional.of(editable.world().snapshot())
                                    : Optional.empty()));
        }
    }

    private void relink(Relinker relinker) {
        editable.edits().rewriteAll(change -> relinker.rewrite(file(), change));
        file.follow(relinker);
    }

    private void checkFiles() {
        instances.updateUnlessPlaying();
        if (!file.pollChange()) {
            return;
        }
        if (file.hasEdits() && Files.exists(file())) {
            conflict.emit();
            return;
        }
        try {
            reload();
        } catch (BadInput broken) {
            messages.emit(broken.problem());
        }
    }

    private void replaceEntities(String label, Snapshot content) {
        EntityEdits entities = new EntityEdits(editable, schema(), project.ids());
        editable.edits().perform(label, gesture -> entities.replaceAll(gesture, content));
    }

    /** They would otherwise see the change only at the next check of the disk. */
    private void tellOtherDocuments() {
        if (isTileset()) {
            project.assets().tilesets().forget(project.folder().relative(file()));
        } else if (prefabFile().isPresent()) {
            prefabs().forget(prefabFile().get());
            project.refresh();
        }
    }
}
