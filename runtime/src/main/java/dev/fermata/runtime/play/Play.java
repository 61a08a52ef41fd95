package dev.fermata.runtime.play;

import dev.fermata.api.Game;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.audio.SoundCue;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.edit.KeepableEditFinder;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.DisabledSystems;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.Simulation;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.engine.Subscription;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.game.GameTilesets;
import dev.fermata.runtime.game.InputUse;
import dev.fermata.runtime.game.RunningGame;
import dev.fermata.runtime.game.Spawner;
import dev.fermata.runtime.game.StartingWorld;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.physics.PhysicsSystem;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.take.Take;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One run of the game on a copy of the scene, from Play to Stop, with its history and its hand edits. */
public final class Play implements AutoCloseable {
    private final EditableWorld authored;
    private final EditableWorld editable;
    private Schema schema;
    private final RunningGame game;
    private final History history;
    private final Take take = new Take();
    private final OpenProject project;
    private final PlayContext context;
    private final BackgroundTasks tasks;

    /** One for each scene that has run, by the key that {@link LoadedScene} uses. */
    private final Map<String, KeepableEditFinder> editFinders = new LinkedHashMap<>();

    private final LiveInput input;
    private final Consumer<Message> out;

    private final HistoryQueries queries;
    private final Ghost ghost;
    private final List<Goal> goals = new ArrayList<>();

    private final TakePlayer player;
    private final TakeEditor takeEditor;
    private final TakeRuns takeRuns;
    private final CatchUp catchUp;
    private final FrameAdvance advance;
    private final TakeContent takeContent;
    private final FileChanges fileChanges;
    private final Subscription oldPaths;

    /** A recording becomes the play's take, and its starting point replaces the one given. */
    Play(
            Document document,
            PlayContext context,
            long historyBytes,
            Optional<Vec2> from,
            LaunchState launch,
            Optional<Recording> recording) {
        this.context = context;
        project = document.project();
        authored = document.editable();
        GameFiles files = new GameFiles(
                project.folder(),
                document.file(),
                authored.world().snapshot(),
                project.scripts().classes());
        ScriptClasses classes = new ScriptClasses(project.scripts().latest(), project.watchdog());
        editable = recording
                .map(recorded -> StartingWorld.of(files, recorded))
                .orElseGet(() -> StartingWorld.of(files, launch, from));
        takeContent = new TakeContent(
                document,
                editable,
                take,
                goals,
                launch,
                recording.map(Recording::start).orElse(from));
        schema = new Schema(classes, true, document.schema().firstScene());
        input = context.input();
        out = document.messages()::emit;
        tasks = document.tasks().newGroup();
        PauseRequests pauseRequests = new PauseRequests(editable.world(), take, out);
        game = new RunningGame(
                editable,
                classes,
                new GameServices(
                        files,
                        project.settings(),
                        project.watchdog(),
                        project.services().workClock()),
                pauseRequests);
        game.audio()
                .effectBegan()
                .connect(new SoundFileCheck(project.assets().sounds(), problem -> out.accept(game.locate(problem))));
        history = new History(
                editable.world(),
                historyBytes,
                new CopyResimulator(game.services(), frames -> RerunInputs.of(this, frames)),
                project.services().workClock());
        history.framesLost()
                .connect(frames -> out.accept(Message.warning(frames
                        + " can't be simulated again as recorded; a file has changed, or some state isn't rewound")));
        editFinders.put("", new KeepableEditFinder("", authored, editable, this::schema, project.ids()));
        editable.edits().skipped().connect(out);
        fileChanges = new FileChanges(document, editable, files, game.tilesets(), game.clips());
        player = new TakePlayer(this, game, context, out);
        takeEditor = new TakeEditor(this, player, context);
        takeRuns = new TakeRuns(this, project, context, tasks);
        catchUp = new CatchUp(history, context.signals(), project.services().workClock(), this::nextFrame);
        queries = new HistoryQueries(this, game, project, context, tasks, out);
        advance = new FrameAdvance(this, game, context, pauseRequests);
        ghost = new Ghost(this, project, files, input, context.events().ghostChanged);
        recording.ifPresent(recorded -> {
            player.load(recorded);
            goals.addAll(recorded.goals());
        });
        oldPaths = project.folder().moved().hold();
    }

    /** Cancels the play's background work. The play mode calls this when the play ends. */
    @Override
    public void close() {
        oldPaths.close();
        tasks.close();
        ghost.close();
        fileChanges.close();
        takeRuns.close();
    }

    Scope scope() {
        return new Scope(editable, schema, context.mode().get());
    }

    /** Differs whenever the frames, the take or the playhead do. */
    List<Object> historyVersion() {
        return List.of(
                take,
                history.revision(),
                history.gaps(),
                history.playhead(),
                take.revision(),
                take.messages().size(),
                List.of(player.isRetaking(), player.loop(), player.overdubbed()));
    }

    public HistoryQueries queries() {
        return queries;
    }

    public Ghost ghost() {
        return ghost;
    }

    /** The goals that are saved with a recording of this play. The caller may change the list. */
    public List<Goal> goals() {
        return goals;
    }

    /** The storage at the playhead. */
    StoredTexts storage() {
        return editable.world().global(StoredTexts.TYPE);
    }

    /** The take as it is now, without checksums. It is the same object until the take changes. */
    public Recording toRecording() {
        return takeContent.get();
    }

    public TakeEditor takeEditor() {
        return takeEditor;
    }

    public TakeRuns takeRuns() {
        return takeRuns;
    }

    GameTilesets tilesets() {
        return game.tilesets();
    }

    ClipLookup clips() {
        return game.clips();
    }

    FileChanges fileChanges() {
        return fileChanges;
    }

    GameFiles files() {
        return game.services().files();
    }

    public EditableWorld editable() {
        return editable;
    }

    public Schema schema() {
        return schema;
    }

    /** The scripts' code that is running. */
    ScriptBuild build() {
        return schema.classes().build();
    }

    public History history() {
        return history;
    }

    public Take take() {
        return take;
    }

    /** Returns the finder of hand edits for the scene that is running. */
    public KeepableEditFinder editFinder() {
        return editFinders.computeIfAbsent(
                editable.world().global(Components.LOADED).file(),
                file -> new KeepableEditFinder(
                        file, project.readScene(file).editable(), editable, this::schema, project.ids()));
    }

    /** The hand edits of every scene that the play has been in. */
    List<KeepableEdit> handEdits() {
        return editFinders.values().stream()
                .flatMap(finder -> finder.keepableEdits().stream())
                .toList();
    }

    /** The line pausepoints that fired in the last frame that had any. It is the same list until others fire. */
    public List<LineHit> hits() {
        return advance.hits();
    }

    /** Whether the game made the entity, and not the user. */
    public boolean isSpawned(EntityNode entity) {
        return entity.id().startsWith(Spawner.PREFIX) && authored.world().find(entity.id()) == null;
    }

    public boolean isRetaking() {
        return player.isRetaking();
    }

    public Simulation simulation() {
        return game.simulation();
    }

    public List<PhysicsSystem.ContactPoint> contactPoints() {
        return game.physics().contactPoints();
    }

    /** The game as scripts see it. */
    public Game game() {
        return game.game();
    }

    /** What the game has asked of the input so far. */
    public InputUse inputUse() {
        return game.inputUse();
    }

    List<SoundCue> cues() {
        return game.audio().cues();
    }

    /** Whether the system runs in the next frame, including switches that are still waiting to be applied. */
    public boolean isEnabled(EngineSystem system) {
        DisabledSystems switches = editable.world().global(DisabledSystems.TYPE);
        for (EngineCommand command : input.waiting()) {
            switches = command instanceof EngineCommand.Switch change
                    ? switches.with(change.system(), change.enabled())
                    : switches;
        }
        return !switches.disabled().contains(system.name());
    }

    Optional<String> nextFrame() {
        return advance.nextFrame();
    }

    /** Swaps the scripts' code. The frames so far stay as they were recorded. */
    void reload(ScriptBuild build) {
        ScriptClasses classes = new ScriptClasses(build, project.watchdog());
        history.reload(build.hasCodeOf(build()));
        schema = new Schema(classes, true, schema.firstScene());
        game.reload(classes);
        game.services().files().reload(project.scripts().classes());
        context.events().reloaded.emit();
    }

    void pausedPass() {
        game.pausedPass();
        history.recordEdits();
        queries.sampleCurves();
    }

    void seek(long frame) {
        editable.edits().commitOpen();
        queries.sampleCurves();
        history.seek(frame);
    }

    /** Pauses, and goes to a frame of the take. Those that aren't recorded are simulated, and none of them pauses. */
    void goTo(long frame) {
        seek(frame);
        catchUp.start(frame);
    }

    TakePlayer player() {
        return player;
    }

    CatchUp catchUp() {
        return catchUp;
    }

    Transients transients() {
        return game.scripts().transients();
    }
}
