package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.ValueChange;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.debug.WhyAnswer;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.DroppedFramesReader;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.project.BackgroundTasks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Answers who changed a value, then who changed a field that this writer saw, and so on. It keeps the answers as a trail. */
public final class WhyTrail {
    private static final String LABEL = "Finding the write";

    private final Play play;
    private final HistoryQueries queries;
    private final CopyWorker worker;
    private final BackgroundTasks tasks;
    private final Trigger changed;
    private List<WhyAnswer> answers = List.of();
    private int position;

    /** The newest frame that the trail or the search under way depends on. */
    private long newestFrame = -1;

    WhyTrail(Play play, HistoryQueries queries, CopyWorker worker, BackgroundTasks tasks, Trigger changed) {
        this.play = play;
        this.queries = queries;
        this.worker = worker;
        this.tasks = tasks.newGroup();
        this.changed = changed;
        play.history().framesReplaced().connect(frame -> {
            // A hand edit in the frame that was asked about may be the last write now.
            if (frame <= newestFrame + 1 && newestFrame >= 0) {
                clear();
            }
        });
    }

    /** The first question's answer, then each that followed from the one before. */
    public List<WhyAnswer> answers() {
        return answers;
    }

    /** The index of the answer that shows. */
    public int position() {
        return position;
    }

    /** Goes back or forth along the trail. */
    public void moveTo(int index) {
        if (index >= 0 && index < answers.size()) {
            position = index;
            changed.emit();
        }
    }

    public void clear() {
        tasks.cancel();
        newestFrame = -1;
        answers = List.of();
        position = 0;
        changed.emit();
    }

    /** Begins a new trail with the last change of a value up to the playhead. The answer comes in the background. */
    void ask(ValuePath path, Consumer<WhyAnswer> then) {
        WriteSearch.Paths paths = new WriteSearch.Paths(path, play.scope().byId(path));
        play.history().recordEdits();
        clear();
        newestFrame = play.history().playhead();
        search(paths, newestFrame, answer -> {
            show(List.of(), answer);
            then.accept(answer);
        });
    }

    /**
     * Finds the last write of a field before a hit, in the background. If the hit belongs to the answer that shows, the
     * trail goes on from there; any other begins a new one.
     *
     * @param steps the name of a local or {@code this}, and then the members that lead to the field
     */
    public void follow(LineHit hit, List<String> steps, Consumer<WhyAnswer> then) {
        boolean goesOn = !answers.isEmpty()
                && answers.get(position).writes().stream()
                        .anyMatch(write -> write.calls().contains(hit));
        List<WhyAnswer> kept = goesOn ? answers.subList(0, position + 1) : List.of();
        Consumer<WhyAnswer> show = answer -> {
            show(kept, answer);
            then.accept(answer);
        };
        WriteSearch search = new WriteSearch(FrameRerun.of(play, worker, hit.frame()));
        newestFrame = Math.max(newestFrame, hit.frame());
        tasks.start(
                LABEL,
                () -> {
                    WriteSearch.Paths paths = search.pathsOf(hit, steps);
                    return Map.entry(paths, search.before(hit, paths.byId()));
                },
                found -> {
                    if (found.getValue().isEmpty()) {
                        search(found.getKey(), hit.frame() - 1, show);
                    } else {
                        show.accept(new WhyAnswer(found.getKey().shown(), found.getValue(), hit.frame()));
                    }
                });
    }

    private void show(List<WhyAnswer> kept, WhyAnswer answer) {
        answers = Stream.concat(kept.stream(), Stream.of(answer)).toList();
        position = kept.size();
        changed.emit();
    }

    /** Looks for the last change up to a frame. Frames that aren't in memory are searched in the background. */
    private void search(WriteSearch.Paths paths, long upTo, Consumer<WhyAnswer> then) {
        History history = play.history();
        HistorySnapshot recent = history.at(upTo, history::snapshot);
        Schema schema = queries.schemaForOtherThreads();
        List<ValueChange> changes = ValueChange.latest(paths.byId(), recent, schema);
        Optional<DroppedFramesReader> dropped = changes.isEmpty() ? queries.droppedBefore(recent) : Optional.empty();
        if (dropped.isEmpty()) {
            addLines(paths, changes, recent.first(), then);
            return;
        }
        tasks.start(
                "Searching older frames",
                () -> dropped.get().newestAnswer(part -> ValueChange.latest(paths.byId(), part, schema)),
                older -> {
                    history.learnFrom(dropped.get());
                    long since = history.gaps().stream()
                            .mapToLong(gap -> gap.last() + 1)
                            .filter(frame -> frame <= recent.first())
                            .max()
                            .orElse(0);
                    addLines(paths, older, since, then);
                });
    }

    /** Adds the script's line to each of one frame's changes, where that can be found. */
    private void addLines(WriteSearch.Paths paths, List<ValueChange> changes, long since, Consumer<WhyAnswer> then) {
        Set<String> engine = queries.writersBesideScripts();
        Consumer<List<WhyAnswer.Write>> answer = writes -> then.accept(new WhyAnswer(paths.shown(), writes, since));
        if (changes.stream().allMatch(change -> engine.contains(change.writer().name()))
                || !play.history().canRehearse(changes.get(0).frame())) {
            answer.accept(changes.stream()
                    .map(change -> new WhyAnswer.Write(change, List.of()))
                    .toList());
        } else {
            WriteSearch search =
                    new WriteSearch(FrameRerun.of(play, worker, changes.get(0).frame()));
            tasks.start(LABEL, () -> search.of(changes, paths.byId(), engine), answer);
        }
    }
}
