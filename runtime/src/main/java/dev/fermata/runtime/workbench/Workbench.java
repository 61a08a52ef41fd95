package dev.fermata.runtime.workbench;

import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.ScriptBuild;
import dev.fermata.runtime.script.ScriptLibrary;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.IdGenerator;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** One open scene with its project and its play mode. It belongs to the thread that pulses it. */
public final class Workbench {
    private final Document document;
    private final Project project;
    private final ScriptLibrary scripts;
    private final Images images;
    private final Tilesets tilesets;
    private final FileCache<AudioData> sounds;
    private final LongSupplier workClock;
    private final PrefabLibrary prefabs;
    private final IdGenerator ids;
    private final PlayMode playMode;
    private final EngineLoop loop;
    private final LoopSignals signals = new LoopSignals();
    private final LiveInput input = new LiveInput();
    private final Signal<Message> messages = new Signal<>();
    private final Pausepoints pausepoints = new Pausepoints();
    private final ExternalDebugQueue doorbell = new ExternalDebugQueue();
    private final Watchdog watchdog;
    private final Executor background;
    private final BackgroundTasks chores;
    private final List<ValuePath> plots = new ArrayList<>();
    private ProjectSettings settings;
    private List<Message> settingsProblems;
    private List<Message> prefabProblems = List.of();
    private long wallTime;

    /** Opens a scene, or a project's main scene, and compiles its scripts without running any. */
    public static Workbench open(Path sceneOrProject) {
        return new Workbench(new Document(Project.sceneFor(sceneOrProject)), HostServices.blocking());
    }

    /** For what needs only the scene and its assets, and shouldn't wait for a compiler. It can't be played. */
    public static Workbench openWithoutScripts(Path sceneOrProject) {
        return new Workbench(
                new Document(Project.sceneFor(sceneOrProject)),
                new HostServices(never -> {}, System::nanoTime, new SplittableRandom()));
    }

    public Workbench(Document document, HostServices services) {
        this.document = document;
        project = Project.of(document.file());
        settings = project.settings();
        settingsProblems = project.settingsFile().warnings();
        watchdog = new Watchdog(services.workClock(), () -> settings().scriptSeconds());
        scripts = new ScriptLibrary(project.scripts(), project.libraries(), watchdog, services.background());
        scripts.built().connect(build -> updateInstancesUnlessPlaying());
        scripts.built().connect(new Reloader(this));
        images = new Images(project);
        tilesets = new Tilesets(project::resolve);
        sounds = new FileCache<>(project::resolve, AudioData::read);
        workClock = services.workClock();
        background = services.background();
        chores = new BackgroundTasks(background);
        prefabs = new PrefabLibrary(project, scripts::classes, this::tellOfMerge);
        ids = new IdGenerator(services.random());
        playMode = new PlayMode(this, document.stage());
        loop = new EngineLoop(playMode, services.workClock());
        loop.connect(signals);
        loop.stateChanged().connect(new PauseMarker(playMode));
        document.stage().edits().skipped().connect(messages::emit);
        document.stage().edits().undoneOrRedone().connect(this::updateInstances);
        scripts.refresh();
        scripts.poll();
        updateInstances();
    }

    /** Connected to the loop. */
    public LoopSignals signals() {
        return signals;
    }

    public EngineLoop loop() {
        return loop;
    }

    /** Call this once for each redraw, with the wall time in nanoseconds. */
    public void pulse(long wallTime) {
        this.wallTime = wallTime;
        scripts.poll();
        loop.pulse(wallTime);
        if (loop.state().mode() != LoopState.Mode.PLAYING && loop.isSettled()) {
            doorbell.answer(messages::emit);
        }
        document.stage().world().journal().flush();
        stage().world().journal().flush();
    }

    /** Pulses, without letting wall time pass, until every request has been carried out. */
    public void settle() {
        do {
            pulse(wallTime);
        } while (!loop.isSettled());
    }

    public Signal<Message> messages() {
        return messages;
    }

    public Document document() {
        return document;
    }

    public Project project() {
        return project;
    }

    public ProjectSettings settings() {
        return settings;
    }

    /** Writes the project's {@code fermata.json}. A play that is running keeps its actions' names and its budget. */
    public void saveSettings(ProjectSettings changed) {
        project.settingsFile().write(changed);
        rereadSettings();
    }

    public ScriptLibrary scripts() {
        return scripts;
    }

    /** Whoever pulses this finishes them, since one may be refused. */
    public BackgroundTasks chores() {
        return chores;
    }

    /** The numbers that the timeline draws as curves. Change the list to change that. */
    public List<ValuePath> plots() {
        return plots;
    }

    public Pausepoints pausepoints() {
        return pausepoints;
    }

    /** Makes this the one that {@code Debug} addresses from outside any frame. */
    public void answerDebuggers() {
        doorbell.becomeFallback();
    }

    public Images images() {
        return images;
    }

    public Tilesets tilesets() {
        return tilesets;
    }

    public PrefabLibrary prefabs() {
        return prefabs;
    }

    public LiveInput input() {
        return input;
    }

    public PlayMode playMode() {
        return playMode;
    }

    /** The world that is showing, to which hand edits go: the play's, else the authored one. */
    public EditableWorld stage() {
        return playMode.current().map(Play::stage).orElse(document.stage());
    }

    public Schema schema() {
        return playMode.current().map(Play::schema).orElseGet(() -> new Schema(scripts.classes(), scripts.isTrusted()));
    }

    public Scope scope() {
        return new Scope(stage(), schema(), loop.state().mode());
    }

    public EntityEdits entityEdits() {
        return new EntityEdits(stage(), schema(), ids);
    }

    public PrefabEdits prefabEdits() {
        return new PrefabEdits(
                stage(),
                entityEdits(),
                prefabs,
                () -> playMode.current()
                        .map(play -> play.keeper().asEditedByHand())
                        .orElse(EntityNode::data));
    }

    /** What is odd in the project's settings and the scene's file, and the files that the scene lacks. */
    public List<Message> sceneProblems() {
        return Stream.of(
                        settingsProblems,
                        document.source().warnings(),
                        document.notes(),
                        SceneCheck.components(document, images, sounds, tilesets),
                        prefabProblems)
                .flatMap(List::stream)
                .toList();
    }

    /** What the compiler said, and what doesn't fit between the scene and the scripts. Errors here block Play. */
    public List<Message> scriptProblems() {
        ScriptBuild build = scripts.latest();
        return build.failed() || scripts.isCompiling()
                ? build.problems()
                : Stream.concat(build.problems().stream(), SceneCheck.scripts(document, scripts.classes()).stream())
                        .toList();
    }

    /** Makes the authored scene as in the snapshot, as one step of undo. */
    public void replaceScene(String label, Snapshot content) {
        document.stage().edits().perform(label, gesture -> authoredEdits().replaceAll(gesture, content));
        updateInstances();
    }

    FileCache<AudioData> sounds() {
        return sounds;
    }

    Executor background() {
        return background;
    }

    Watchdog watchdog() {
        return watchdog;
    }

    ExternalDebugQueue doorbell() {
        return doorbell;
    }

    LongSupplier workClock() {
        return workClock;
    }

    /** Another scene of the project, with its instances up to date. */
    Document readScene(String file) {
        return GameFiles.read(project.resolve(file), scripts.classes());
    }

    IdGenerator ids() {
        return ids;
    }

    EntityEdits authoredEdits() {
        return new EntityEdits(document.stage(), schema(), ids);
    }

    void rereadSettings() {
        settings = project.settings();
        List<Message> problems = project.settingsFile().warnings();
        tellNew(problems, settingsProblems);
        settingsProblems = problems;
    }

    /** Brings the authored instances up to date with their prefabs' files. */
    void updateInstances() {
        List<Message> problems = prefabs.update(document.stage());
        tellNew(problems, prefabProblems);
        prefabProblems = problems;
    }

    void updateInstancesUnlessPlaying() {
        if (playMode.current().isEmpty()) {
            updateInstances();
        }
    }

    /** Nobody listens yet while the scene opens, so the document keeps the note too. */
    private void tellOfMerge(Message note) {
        Message placed = note.at(document.file(), 0);
        document.note(placed);
        messages.emit(placed);
    }

    private void tellNew(List<Message> problems, List<Message> told) {
        problems.stream().filter(problem -> !told.contains(problem)).forEach(messages::emit);
    }
}
