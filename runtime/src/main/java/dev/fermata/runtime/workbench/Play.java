package dev.fermata.runtime.workbench;

import dev.fermata.api.Game;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.audio.SoundCue;
import dev.fermata.runtime.debug.ConditionMonitor;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.LinePausepointMonitor;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.edit.KeepableEditFinder;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.DisabledSystems;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.Simulation;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.history.Take;
import dev.fermata.runtime.physics.PhysicsSystem;
import dev.fermata.runtime.recording.Checksums;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptBuild;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One run of the game on a copy of the scene, from Play to Stop, with its history and its hand edits. */
public final class Play {
    private final EditableWorld authored;
    private final EditableWorld stage;
    private Schema schema;
    private final RunningGame game;
    private final History history;
    private final Take take = new Take();
    private final Workbench bench;

    /** By scene, as {@link LoadedScene} names them. */
    private final Map<String, KeepableEditFinder> keepers = new LinkedHashMap<>();

    private final LiveInput live;
    private final Consumer<Message> out;

    /** Whether new frames get the take's input and edits, and not the player's. */
    private boolean retaking;

    private final PauseRequests interruptions;
    private final LinePausepointMonitor lineWatch;
    private final ConditionMonitor worldWatch;
    private final HistoryQueries inquiry;
    private final Ghost ghost;
    private final List<Goal> goals = new ArrayList<>();
    private final Optional<Vec2> start;
    private final long seed;
    private List<LineHit> hits = List.of();

    /** What a recording that was opened says its frames were, until they have been compared. */
    private Checksums recorded = new Checksums();

    private boolean recordedUnderOlderRules;

    /** A recording becomes its take. */
    Play(Workbench bench, Optional<Vec2> from, Optional<Recording> recording) {
        GameFiles files = new GameFiles(bench.document(), bench.scripts().classes());
        ScriptClasses classes = new ScriptClasses(bench.scripts().latest(), bench.watchdog());
        authored = bench.document().stage();
        stage = EditableWorld.of(files.scene("").withCreationOrderReset());
        start = recording.map(Recording::start).orElse(from);
        recording.ifPresentOrElse(
                recorded -> StartingPoint.prepare(stage, recorded),
                () -> from.ifPresent(position -> StartingPoint.moveTo(stage, position)));
        seed = stage.world().global(Components.SETTINGS).seed();
        schema = new Schema(classes, true);
        live = bench.input();
        out = bench.messages()::emit;
        interruptions = new PauseRequests(stage.world(), take, out);
        game = new RunningGame(
                stage,
                classes,
                new GameServices(files, bench.settings(), bench.tilesets(), bench.watchdog(), bench.workClock()),
                interruptions);
        game.audio.effectBegan().connect(new EffectCheck(bench.sounds(), problem -> out.accept(game.locate(problem))));
        lineWatch = new LinePausepointMonitor(bench.pausepoints(), bench::scope, game.scripts::runningEntity);
        worldWatch = new ConditionMonitor(bench.pausepoints(), bench::scope);
        history = new History(stage.world(), classes, bench.playMode().historyBudget());
        this.bench = bench;
        keepers.put("", new KeepableEditFinder("", authored, stage, this::schema, bench.ids()));
        stage.edits().skipped().connect(out);
        inquiry = new HistoryQueries(this, bench, game);
        ghost = new Ghost(this, bench, files);
        recording.ifPresent(this::load);
    }

    public HistoryQueries inquiry() {
        return inquiry;
    }

    public Ghost ghost() {
        return ghost;
    }

    /** For its recording. Change the list to change them. */
    public List<Goal> goals() {
        return goals;
    }

    long seed() {
        return seed;
    }

    /** Where Play from here began. */
    Optional<Vec2> start() {
        return start;
    }

    public EditableWorld stage() {
        return stage;
    }

    public Schema schema() {
        return schema;
    }

    public History history() {
        return history;
    }

    public Take take() {
        return take;
    }

    /** For the scene that is running. */
    public KeepableEditFinder keeper() {
        return keepers.computeIfAbsent(
                stage.world().global(Components.LOADED).file(),
                file -> new KeepableEditFinder(file, bench.readScene(file).stage(), stage, this::schema, bench.ids()));
    }

    /** The hand edits of every scene that the play has been in. */
    List<KeepableEdit> offers() {
        return keepers.values().stream()
                .flatMap(keeper -> keeper.keepableEdits().stream())
                .toList();
    }

    /** The line pausepoints that fired in the last frame that had any. It is the same list until others fire. */
    public List<LineHit> hits() {
        return hits;
    }

    /** Whether the game made the entity, and not the user. */
    public boolean isSpawned(EntityNode entity) {
        return entity.id().startsWith(Spawner.PREFIX) && authored.world().find(entity.id()) == null;
    }

    public boolean isRetaking() {
        return retaking;
    }

    public Simulation simulation() {
        return game.simulation;
    }

    public List<PhysicsSystem.ContactPoint> contactPoints() {
        return game.physics.contactPoints();
    }

    /** As scripts see it. */
    public Game game() {
        return game.game;
    }

    List<SoundCue> cues() {
        return game.audio.cues();
    }

    /** Whether the system runs in the next frame, given the switches that are waiting for that. */
    public boolean isEnabled(EngineSystem system) {
        DisabledSystems switches = stage.world().global(DisabledSystems.TYPE);
        for (EngineCommand directive : live.waiting()) {
            switches = directive instanceof EngineCommand.Switch change
                    ? switches.with(change.system(), change.enabled())
                    : switches;
        }
        return !switches.disabled().contains(system.name());
    }

    Optional<String> nextFrame() {
        // A new time scale or switch holds from the very next frame, so that can't be a recorded one.
        if (!live.waiting().isEmpty()) {
            history.dropFuture();
        }
        // For the edits since the last pass.
        inquiry.noteFrame();
        long frame = history.playhead() + 1;
        // What was said between frames, as in a reload, stops nothing now.
        interruptions.take();
        boolean watchesLines = lineWatch.beforeFrame(frame);
        worldWatch.beforeFrame();
        if (frame <= history.last()) {
            walk(frame, watchesLines);
        } else {
            simulate(frame);
        }
        List<LineHit> fired = lineWatch.afterFrame(interruptions::say);
        hits = fired.isEmpty() ? hits : fired;
        worldWatch.afterFrame(interruptions);
        inquiry.noteFrame();
        bench.doorbell().answer(interruptions);
        if (retaking && frame == take.end()) {
            retaking = false;
            interruptions.pause("the retake has ended");
        }
        return interruptions.take();
    }

    /** Swaps the scripts' code. The frames so far stay as they were recorded. */
    void reload(ScriptBuild build) {
        ScriptClasses classes = new ScriptClasses(build, bench.watchdog());
        schema = new Schema(classes, true);
        history.reload(classes);
        game.reload(classes);
        game.rigging().files().reload(bench.scripts().classes());
    }

    void pausedPass() {
        game.pausedPass();
        history.recordEdits();
        inquiry.noteFrame();
    }

    void seek(long frame) {
        stage.edits().commitOpen();
        inquiry.noteFrame();
        history.seek(frame);
    }

    void goLive() {
        retaking = false;
        recorded = new Checksums();
        history.dropFuture();
        take.cutAfter(history.playhead());
        stage.edits().abandon(history.playhead() + 1, Long.MAX_VALUE);
    }

    long beginRetake() {
        long frames = take.end() - history.playhead();
        retaking = frames > 0;
        if (retaking) {
            history.beginRetake();
        }
        return frames;
    }

    /** Goes on to a recorded frame. Its lines must run again for a pausepoint to see them. */
    private void walk(long frame, boolean watchesLines) {
        stage.edits().commitOpen();
        if (watchesLines) {
            history.rehearse(() -> game.frame(take.input(frame)));
        }
        history.seek(frame);
    }

    private void simulate(long frame) {
        take.unmark(frame);
        if (retaking) {
            retakeFrame(frame);
        } else {
            stage.edits().abandon(frame, frame);
            take.record(frame, live.take());
            history.record(() -> game.frame(take.input(frame)));
        }
        // A new scene's keeper must be listening before the first edit of it.
        keeper();
    }

    private void retakeFrame(long frame) {
        take.record(frame, take.input(frame).with(live.take().directives()));
        history.record(() -> {
            game.frame(take.input(frame));
            stage.edits().replay();
        });
        compareWithRecording(frame);
        history.divergence()
                .ifPresent(change -> warnAt(
                        frame,
                        "the retake differs from the take before at frame " + frame + ": " + describe(change)
                                + "; some state isn't rewound, such as a static or Math.random()"));
    }

    private void load(Recording recording) {
        LongStream.rangeClosed(1, recording.frames()).forEach(frame -> take.record(frame, recording.input(frame)));
        stage.edits().plan(recording.edits());
        stage.edits().replay();
        goals.addAll(recording.goals());
        recorded = recording.checksums();
        recordedUnderOlderRules = recording.isOutdated();
        compareWithRecording(0);
    }

    private void compareWithRecording(long frame) {
        boolean agrees = recorded.agrees(frame, history.checksum());
        if (!agrees) {
            warnAt(
                    frame,
                    "frame " + frame + " is the first that differs from the recording"
                            + (recordedUnderOlderRules
                                    ? ", because Fermata has been corrected since; fermata replay --update renews it"
                                    : ""));
        }
        recorded = agrees && frame < take.end() ? recorded : new Checksums();
    }

    private void warnAt(long frame, String text) {
        take.mark(frame, Message.warning(text));
        out.accept(Message.warning(text));
    }

    private String describe(Change change) {
        boolean field = change.address() instanceof Address.OfField;
        Function<@Nullable Value, String> show =
                value -> value == null ? field ? "its default" : "missing" : field ? JsonWriter.line(value) : "there";
        return change.address().describe(stage.world()) + " was " + show.apply(change.before()) + " and is now "
                + show.apply(change.after());
    }
}
