package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.debug.FrameDiff;
import dev.fermata.runtime.debug.HistoryScan;
import dev.fermata.runtime.debug.Matches;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.ValueChange;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.debug.WriteTracer;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.game.RunningGame;
import dev.fermata.runtime.history.DroppedFramesReader;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.history.HistoryParts;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptSystem;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.world.Snapshot;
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

    /**
     * Prints the changes to a value in the last frame that had any, with links to the frame and the line. If that frame
     * isn't in memory, the search goes on in the background.
     */
    public void tellWhy(ValuePath path) {
        ValuePath byId = play.scope().byId(path);
        History history = play.history();
        HistorySnapshot recent = history.snapshot();
        Schema schema = schemaForOtherThreads();
        List<ValueChange> changes = ValueChange.latest(byId, recent, schema);
        Optional<DroppedFramesReader> dropped = changes.isEmpty() ? droppedBefore(recent) : Optional.empty();
        if (dropped.isEmpty()) {
            tell(path, withLines(byId, changes), recent.first());
            return;
        }
        tasks.start(
                "Searching older frames",
                () -> dropped.get().newestAnswer(part -> ValueChange.latest(byId, part, schema)),
                older -> {
                    history.learnFrom(dropped.get());
                    long since = history.gaps().stream()
                            .mapToLong(gap -> gap.last() + 1)
                            .filter(frame -> frame <= recent.first())
                            .max()
                            .orElse(0);
                    tell(path, withLines(byId, older), since);
                });
    }

    /** Adds the script line to each of one frame's changes, where that can be found. */
    private List<ValueChange> withLines(ValuePath byId, List<ValueChange> changes) {
        Set<String> engine = Stream.concat(
                        game.ownSystems().stream()
                                .filter(system -> system != game.scripts())
                                .map(EngineSystem::name),
                        Stream.of(Writer.HAND.name(), ScriptSystem.RELOAD))
                .collect(Collectors.toSet());
        if (changes.stream().allMatch(change -> engine.contains(change.writer().name()))
                || !play.history().canRehearse(changes.get(0).frame())) {
            return changes;
        }
        WriteTracer tracer = trace(byId, changes.get(0).frame());
        return changes.stream()
                .map(change -> engine.contains(change.writer().name())
                        ? change
                        : change.at(tracer.lineThatSet(change.after())))
                .toList();
    }

    private void tell(ValuePath path, List<ValueChange> changes, long since) {
        if (changes.isEmpty()) {
            out.accept(Message.info(path + " hasn't changed since frame " + since));
        }
        for (ValueChange change : changes) {
            String lead = change == changes.get(0)
                    ? "frame " + change.frame() + ": " + path + " "
                    : "  and before that in the frame, ";
            out.accept(Message.info(lead + change.describe())
                    .withMoment(new Message.Moment(
                            change.frame(),
                            change.line().map(SourceLine::file).orElse(null),
                            change.line().map(SourceLine::line).orElse(0))));
        }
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

    private Optional<DroppedFramesReader> droppedBefore(HistorySnapshot later) {
        return play.history().before(later, () -> {
            CopyResimulator.Inputs inputs = CopyResimulator.Inputs.of(play, new FrameRange(0, later.first()));
            GameServices services = GameServices.forOwnThread(
                    game.services().files(),
                    project.folder(),
                    game.services().settings(),
                    project.services().workClock());
            return new CopyResimulator(services, frames -> inputs);
        });
    }

    private Schema schemaForOtherThreads() {
        // Learning a script's defaults runs its code, which belongs on this thread.
        ScriptClasses classes = play.schema().classes();
        classes.names().forEach(name -> classes.find(name).ifPresent(ScriptClass::defaults));
        return play.schema();
    }

    /**
     * Runs a frame again to find the lines that wrote a value. It uses a copy, so the real game's scripts don't run.
     */
    private WriteTracer trace(ValuePath byId, long frame) {
        long playhead = play.history().playhead();
        play.seek(frame - 1);
        Snapshot before = play.editable().world().snapshot();
        play.seek(playhead);
        GameCopy copy = GameCopy.overlaid(
                EditableWorld.of(before), play.schema().classes().build(), game.services());
        Scope scope = new Scope(copy.editable(), new Schema(copy.classes(), true), LoopState.Mode.PAUSED);
        copy.adopt(play.transients());
        WriteTracer tracer = new WriteTracer(copy.classes(), () -> scope.tryRead(byId));
        copy.classes().probes().armAll(tracer);
        try {
            copy.frame(play.take().input(frame), List.of());
        } finally {
            copy.discardWrites();
        }
        return tracer;
    }
}
