package dev.fermata.runtime.explore;

import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/** Measures the timing window of each press of a take. Any thread may call it, and an interrupt cancels it. */
public final class TimingWindows {
    /** A press is moved by up to this many frames each way. A quarter of a second is easy for anybody. */
    private static final int FURTHEST = 15;

    /** A take without goals succeeds if the player comes within this many pixels of where it ended. */
    private static final double NEAR_END = 12;

    private final Run run;

    /** Makes the target of a run that is as the take's before a frame. */
    private final LongFunction<Run.Target> targetFrom;

    private final List<FrameInput> inputs;
    private final List<PressSpan> presses;

    private TimingWindows(Run run, List<FrameInput> inputs, LongFunction<Run.Target> targetFrom) {
        this.run = run;
        this.inputs = inputs;
        this.targetFrom = targetFrom;
        presses = PressSpan.allIn(inputs);
    }

    /**
     * Measures the presses up to the frame at which the take has met its goals.
     *
     * @param start frame 0 of the take
     * @param progress is given the windows so far and the number of presses, on the calling thread
     * @throws BadInput if the take itself fails
     */
    public static List<TimingWindow> measure(
            Origin start, ExploreOptions options, BiConsumer<List<TimingWindow>, Integer> progress) {
        try (Workers workers = new Workers(start, PlayerFinder.find(start, options), options.threads())) {
            TimingWindows take = workers.run(game -> start.take().goals().isEmpty() ? toEndOf(game) : toGoalsOf(game));
            List<PressSpan> presses = take.presses.stream()
                    .filter(press -> press.from() < take.run.inputs().size())
                    .toList();
            List<Future<Workers.Done<TimingWindow>>> jobs = presses.stream()
                    .map(press -> workers.submit(game -> take.measure(game, press)))
                    .toList();
            List<TimingWindow> windows = new ArrayList<>();
            for (Future<Workers.Done<TimingWindow>> job : jobs) {
                windows.add(workers.collect(job));
                progress.accept(List.copyOf(windows), jobs.size());
            }
            return windows;
        }
    }

    private static TimingWindows toGoalsOf(Simulator game) {
        List<Goal> goals = game.origin().take().goals();
        List<FrameInput> inputs = game.origin().inputsUpTo(GoalTracker.lastFrameOf(goals));
        GoalTracker tracker = new GoalTracker(goals);
        Run empty = Run.start(game);
        Run run = tracker.judge(game) == Run.Target.Verdict.MET
                ? empty
                : empty.vary(game, inputs, 0, 0, tracker)
                        .orElseThrow(() -> new BadInput("the take misses its goals, so it has no timing windows"));
        return new TimingWindows(
                run,
                inputs,
                frame -> new GoalTracker(goals.stream()
                        .filter(goal -> tracker.frameOf(goal).orElseThrow() >= frame)
                        .toList()));
    }

    private static TimingWindows toEndOf(Simulator game) {
        long last = game.origin().take().frames();
        List<FrameInput> inputs = game.origin().inputsUpTo(last + Explorer.GOAL_SLACK);
        FaultDetector errors = FaultDetector.ofScriptErrors(game.origin().build());
        Run run = Run.start(game)
                .vary(game, inputs, 0, 0, Run.Target.of(each -> each.frame() >= last, errors))
                .orElseThrow(() -> new BadInput("a script fails in this take, so it has no timing windows"));
        PlayerPose end = game.pose();
        Predicate<Simulator> isAtEnd = each -> each.frame() >= last - FURTHEST
                && each.pose().scene().equals(end.scene())
                && each.pose().position().distanceTo(end.position()) <= NEAR_END;
        return new TimingWindows(run, inputs, frame -> Run.Target.of(isAtEnd, errors));
    }

    private TimingWindow measure(Simulator game, PressSpan press) {
        PlayerPose pose = run.poses().get(press.from());
        return new TimingWindow(
                press.action(),
                press.from() + 1L,
                pose.scene(),
                pose.position(),
                side(game, press, -1),
                side(game, press, 1));
    }

    private TimingWindow.Side side(Simulator game, PressSpan press, int direction) {
        int frames = 0;
        for (; frames < FURTHEST && hasRoom(press, direction * (frames + 1)); frames++) {
            int shift = direction * (frames + 1);
            int first = Math.min(press.from(), press.from() + shift);
            if (!succeeds(game, moved(press, shift), first)) {
                return new TimingWindow.Side(frames, true);
            }
        }
        return new TimingWindow.Side(frames, false);
    }

    private boolean hasRoom(PressSpan press, int shift) {
        return press.from() + shift >= 0
                && presses.stream()
                        .filter(other -> other != press && other.action().equals(press.action()))
                        .noneMatch(other -> other.from() <= press.to() + shift && press.from() + shift <= other.to());
    }

    /** A press that lasts to the take's end still does. */
    private List<FrameInput> moved(PressSpan press, int shift) {
        List<FrameInput> moved = new ArrayList<>(inputs);
        int to = press.to() == inputs.size() ? press.to() : press.to() + shift;
        for (int i = Math.min(press.from(), press.from() + shift);
                i < Math.min(inputs.size(), Math.max(press.to(), to));
                i++) {
            moved.set(i, press.set(inputs.get(i), i >= press.from() + shift && i < to));
        }
        return moved;
    }

    private boolean succeeds(Simulator game, List<FrameInput> others, int first) {
        Run.Target target = targetFrom.apply(first + 1L);
        for (int index = run.restoreBefore(game, first); index < others.size(); index++) {
            game.step(others.get(index));
            Run.Target.Verdict verdict = index < first ? Run.Target.Verdict.OPEN : target.judge(game);
            if (verdict != Run.Target.Verdict.OPEN) {
                return verdict == Run.Target.Verdict.MET;
            }
        }
        return false;
    }
}
