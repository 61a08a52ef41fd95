package dev.fermata.runtime.play;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.game.RecordingRun;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.take.TakeComparison;
import dev.fermata.runtime.take.TakeOutcome;
import dev.fermata.runtime.take.Takes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs takes on copies of a play's game in the background, to learn their goals, ghosts, curves and differences. */
public final class TakeRuns {
    /** Everything that an outcome depends on. The take and the build are compared by identity, which is quick. */
    private record Request(Recording take, ScriptBuild build, List<Goal> goals, boolean poses, List<ValuePath> plots) {
        boolean answers(Request wanted) {
            return take == wanted.take
                    && build == wanted.build
                    && goals.equals(wanted.goals)
                    && (poses || !wanted.poses)
                    && plots.containsAll(wanted.plots);
        }

        boolean needsRun() {
            return poses || !goals.isEmpty() || !plots.isEmpty();
        }
    }

    private record Result(int number, Request request, TakeOutcome outcome) {}

    private final Play play;
    private final OpenProject project;
    private final Takes takes;
    private final Plots plots;
    private final Trigger changed;
    private final BackgroundTasks tasks;
    private final BackgroundJob<Result> job;
    private final Map<Integer, Result> results = new HashMap<>();
    private List<Takes.Entry> ghosts = List.of();
    private Optional<Takes.Entry> compared = Optional.empty();

    TakeRuns(Play play, OpenProject project, PlayContext context, BackgroundTasks tasks) {
        this.play = play;
        this.project = project;
        this.tasks = tasks;
        takes = context.takes();
        plots = context.plots();
        changed = context.events().takeRunsChanged;
        job = new BackgroundJob<>(project.services().background());
    }

    /**
     * Call this in each pulse. It brings the outcomes of these takes up to date, one at a time.
     *
     * @param judged those whose goals are listed
     */
    public void follow(List<Takes.Entry> judged, List<Takes.Entry> asGhosts, Optional<Takes.Entry> plotted) {
        if (!asGhosts.equals(ghosts) || !plotted.equals(compared)) {
            ghosts = asGhosts;
            compared = plotted;
            changed.emit();
        }
        collectResult();
        if (job.isPending()) {
            return;
        }
        for (Takes.Entry take : Stream.of(plotted.stream(), ghosts.stream(), judged.stream())
                .flatMap(each -> each)
                .distinct()
                .toList()) {
            Request request = requestFor(
                    take, ghosts.contains(take), plotted.equals(Optional.of(take)) ? plots.all() : List.of());
            Result known = results.get(take.number());
            if (known != null && !request.needsRun()) {
                results.remove(take.number());
                changed.emit();
            } else if (request.needsRun() && (known == null || !known.request().answers(request))) {
                Supplier<RecordingRun> begin = runOf(request.take(), request.goals());
                job.start(() -> new Result(take.number(), request, outcomeOf(request, begin)));
                collectResult();
                return;
            }
        }
    }

    /** The last outcome that {@link #follow} has found. A newer one may be on its way. */
    public Optional<TakeOutcome> outcome(Takes.Entry take) {
        return Optional.ofNullable(results.get(take.number())).map(Result::outcome);
    }

    /** The takes that show as ghosts. */
    public List<Takes.Entry> ghosts() {
        return ghosts;
    }

    /** A plotted value in the take that is being compared with the current one. */
    public Optional<Curve> comparedCurve(ValuePath path) {
        return compared.flatMap(this::outcome).stream()
                .flatMap(outcome -> outcome.curves().stream())
                .filter(curve -> curve.path().equals(path))
                .findFirst();
    }

    /** Finds out in the background how many of its goals each take meets. */
    public void checkGoals(List<Takes.Entry> all, Consumer<List<String>> then) {
        List<Supplier<String>> checks = all.stream().map(this::goalCheckFor).toList();
        tasks.start("Checking goals", () -> checks.stream().map(Supplier::get).toList(), then);
    }

    /** Compares two takes in the background. */
    public void compare(Takes.Entry one, Takes.Entry other, Consumer<TakeComparison> then) {
        Supplier<RecordingRun> first = runOf(takes.content(one), List.of());
        Supplier<RecordingRun> second = runOf(takes.content(other), List.of());
        tasks.start(
                "Comparing takes",
                () -> {
                    try (RecordingRun a = first.get();
                            RecordingRun b = second.get()) {
                        return TakeComparison.of(a, b);
                    }
                },
                then);
    }

    void close() {
        job.cancel();
    }

    private Supplier<String> goalCheckFor(Takes.Entry take) {
        Request request = requestFor(take, false, List.of());
        Supplier<RecordingRun> begin = runOf(request.take(), request.goals());
        return () -> request.needsRun() ? outcomeOf(request, begin).describeGoals() : "";
    }

    /** The play's goals count for every take. Without any, each has its own. */
    private Request requestFor(Takes.Entry take, boolean poses, List<ValuePath> paths) {
        Recording content = takes.content(take);
        List<Goal> goals = play.goals().isEmpty() ? content.goals() : play.goals();
        return new Request(content, play.build(), goals.stream().distinct().toList(), poses, paths);
    }

    private static TakeOutcome outcomeOf(Request request, Supplier<RecordingRun> begin) {
        try (RecordingRun run = begin.get()) {
            return TakeOutcome.of(
                    run, request.goals().size(), request.take().frames(), request.poses(), request.plots());
        }
    }

    /** Another thread may call the supplier. */
    private Supplier<RecordingRun> runOf(Recording take, List<Goal> goals) {
        ScriptBuild build = play.build();
        GameServices services = GameServices.forOwnThread(
                play.files(), project.settings(), project.services().workClock());
        return () -> RecordingRun.overlaid(take, goals, build, services);
    }

    private void collectResult() {
        job.poll().ifPresent(result -> {
            results.put(result.number(), result);
            changed.emit();
        });
    }
}
