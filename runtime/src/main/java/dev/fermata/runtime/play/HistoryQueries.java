package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.debug.FrameDiff;
import dev.fermata.runtime.debug.HistoryScan;
import dev.fermata.runtime.debug.Matches;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.game.RunningGame;
import dev.fermata.runtime.history.DroppedFramesReader;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.HistoryParts;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptSystem;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.world.Writer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers questions about a play's history: what a frame changed, who changed a value, and when something held. */
public final class HistoryQueries {
    private final Play play;
    private final PlayContext context;
    private final BackgroundTasks tasks;
    private final Consumer<Message> out;
    private final RunningGame game;
    private final OpenProject project;
    private final WhyTrail why;
    private final PastLines lines;
    private final FrameSteps steps;
    private List<Curve> curves = List.of();
    private Optional<Matches> matches = Optional.empty();
    private long matchesRevision;

    HistoryQueries(
            Play play,
            RunningGame game,
            OpenProject project,
            PlayContext context,
            BackgroundTasks tasks,
            Consumer<Message> out) {
        this.project = project;
        this.play = play;
        this.context = context;
        this.tasks = tasks;
        this.out = out;
        this.game = game;
        PlayEvents events = context.events();
        // A survey may take long, so single frames have a copy of their own.
        CopyWorker forFrames = new CopyWorker(game.services(), project);
        why = new WhyTrail(play, this, forFrames, tasks, events.whyChanged);
        lines = new PastLines(play, new CopyWorker(game.services(), project), tasks, events.pastLinesChanged, out);
        steps = new FrameSteps(
                play, forFrames, new FrameView(play, game.services(), out), tasks, events.frameStepsChanged);
    }

    /** Returns what the playhead's frame changed in these entities, or in all if none is given. */
    public FrameDiff diff(Set<String> only) {
        return FrameDiff.of(
                play.history().changesAtPlayhead(),
                play.history().objectChangesAtPlayhead(),
                play.scope(),
                play.simulation().systems().stream().map(EngineSystem::name).toList(),
                only);
    }

    /** Prints the changes to a value in the last frame that had any, with links to the frame and the line. */
    public void tellWhy(ValuePath path) {
        why.ask(path, answer -> answer.messages().forEach(out));
    }

    public WhyTrail why() {
        return why;
    }

    public PastLines lines() {
        return lines;
    }

    public FrameSteps steps() {
        return steps;
    }

    /** The names of the writers that have no line in a script. */
    Set<String> writersBesideScripts() {
        return Stream.concat(
                        game.ownSystems().stream()
                                .filter(system -> system != game.scripts())
                                .map(EngineSystem::name),
                        Stream.of(Writer.HAND.name(), ScriptSystem.RELOAD))
                .collect(Collectors.toSet());
    }

    /** Searches in the background, and then goes to the first match. */
    public void find(String condition) {
        search(condition, found -> found.from(-1, true), "no recorded frame has " + condition);
    }

    /** Goes to the start of the last search's next or previous run of matching frames. */
    public void findAgain(boolean forward) {
        Matches known =
                matches.orElseThrow(() -> new BadInput("nothing has been searched for yet; find CONDITION does"));
        long frame = play.history().playhead();
        String none = "there is no " + (forward ? "later" : "earlier") + " match";
        if (matchesRevision == play.history().revision()) {
            goToMatch(known.from(frame, forward), known, none);
        } else {
            search(known.condition(), found -> found.from(frame, forward), none);
        }
    }

    /** Returns the last search's matches, unless the history has changed since. */
    public Optional<Matches> matches() {
        return matches.filter(found -> matchesRevision == play.history().revision());
    }

    public boolean hasSearched() {
        return matches.isPresent();
    }

    public void forgetSearch() {
        matches = Optional.empty();
        context.events().queriesChanged.emit();
    }

    /** Returns parts of the history that have these frames, oldest first, for another thread to read. */
    public HistoryParts partsWith(FrameRange frames) {
        HistorySnapshot newest = play.history().snapshotOfNewest();
        Optional<DroppedFramesReader> dropped =
                frames.first() < newest.first() ? droppedBefore(newest) : Optional.empty();
        return reader -> {
            dropped.ifPresent(older -> older.forEachWith(frames, reader));
            reader.accept(newest);
        };
    }

    /** Returns one curve for each of the {@link Plots}. */
    public List<Curve> curves() {
        return curves;
    }

    /** Adds the playhead's values to the curves. Call this when its frame has been recorded or edited. */
    void sampleCurves() {
        if (!curves.stream().map(Curve::path).toList().equals(context.plots().all())) {
            curves = context.plots().all().stream()
                    .map(path -> curves.stream()
                            .filter(curve -> curve.path().equals(path))
                            .findFirst()
                            .orElseGet(() -> backfilled(path)))
                    .toList();
            context.events().queriesChanged.emit();
        }
        curves.forEach(curve -> curve.sample(play.history().playhead(), play.scope()));
    }

    private Curve backfilled(ValuePath path) {
        Curve curve = new Curve(path);
        HistorySnapshot newest = play.history().snapshotOfNewest();
        Schema schema = schemaForOtherThreads();
        Consumer<Curve> fill = past -> {
            curve.fillFrom(past);
            context.events().queriesChanged.emit();
        };
        tasks.start("Plotting " + path, () -> Curve.of(path, new HistoryScan(newest, schema)), fill);
        droppedBefore(newest)
                .ifPresent(dropped -> tasks.start(
                        "Plotting older frames of " + path,
                        () -> Curve.of(path, new HistoryScan(dropped, schema)),
                        fill.andThen(past -> play.history().learnFrom(dropped))));
        return curve;
    }

    private void search(String condition, Function<Matches, Optional<Long>> target, String none) {
        Condition.parse(condition);
        HistorySnapshot newest = play.history().snapshotOfNewest();
        Optional<DroppedFramesReader> dropped = droppedBefore(newest);
        HistoryParts whole = reader -> {
            newest.forEach(reader);
            dropped.ifPresent(older -> older.forEach(reader));
        };
        HistoryScan scan = new HistoryScan(whole, schemaForOtherThreads());
        long revision = play.history().revision();
        context.signals().pause.emit();
        tasks.start("Searching", () -> Matches.search(condition, scan), found -> {
            dropped.ifPresent(play.history()::learnFrom);
            matches = Optional.of(found);
            matchesRevision = revision;
            context.events().queriesChanged.emit();
            goToMatch(target.apply(found), found, none);
        });
    }

    private void goToMatch(Optional<Long> frame, Matches found, String none) {
        frame.ifPresent(context.signals().seek::emit);
        out.accept(Message.info(frame.map(first -> "frame " + first + ": match "
                        + found.runs().headMap(first, true).size() + " of "
                        + found.runs().size() + ", which lasts to frame "
                        + found.runs().get(first))
                .orElse(play.history().gaps().isEmpty() ? none : none + ", but some frames are lost")));
    }

    Optional<DroppedFramesReader> droppedBefore(HistorySnapshot later) {
        return play.history().before(later, () -> {
            RerunInputs inputs = RerunInputs.of(play, new FrameRange(0, later.first()));
            GameServices services = GameServices.forOwnThread(
                    game.services().files(),
                    game.services().settings(),
                    project.services().workClock());
            return new CopyResimulator(services, frames -> inputs);
        });
    }

    Schema schemaForOtherThreads() {
        // Learning a script's defaults runs its code, which belongs on this thread.
        ScriptClasses classes = play.schema().classes();
        classes.names().forEach(name -> classes.find(name).ifPresent(ScriptClass::defaults));
        return play.schema();
    }
}
