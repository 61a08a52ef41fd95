package dev.fermata.runtime.explore;

import dev.fermata.runtime.engine.FrameInput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Shortens and tidies a route while it still meets its target. Playing to the end for each idea would take longer than
 * the search did, so ideas are first tried for a second, and those that keep the player on course are checked together.
 */
final class Shrinker {
    /** A press is as much effort as this many frames, and one that is too short for a finger twice that. */
    static final int PRESS_EFFORT = 20;

    /** An idea is on course if, this many frames after it, the player is within so many pixels of where it was. */
    private static final int LOOK_AHEAD = 40;

    private static final double ON_COURSE = 8;

    /** A run whose player is this many pixels off is given up. */
    private static final double STRAYED = 48;

    /** A tidier route may take this many frames longer. */
    private static final int EXTRA_FRAMES = 10;

    /** Ideas are tried in batches of this size, after each of which the budget is looked at. */
    private static final int BATCH = 32;

    private final Workers workers;
    private final Run.Target target;
    private final int kept;
    private final long lastCost;

    /** The ideas that have been tried, by what they do and where in the level. */
    private final Set<List<Object>> tried = new HashSet<>();

    private Run run;

    /** Whether an idea that was on course has failed in this round, so that those which it overlapped are still untried. */
    private boolean spoiled;

    /** Whether each idea is played to the end, with what is left of the budget. */
    private boolean thorough;

    private Shrinker(Workers workers, Run.Target target, Run run, int kept, long budget) {
        this.workers = workers;
        this.target = target;
        this.run = run;
        this.kept = kept;
        lastCost = workers.cost() + budget;
    }

    /**
     * Returns the inputs as they are if they don't meet the target when they are played from the origin.
     *
     * @param kept how many of the first inputs must stay as they are
     * @param budget in frames
     */
    static List<FrameInput> shrink(Workers workers, List<FrameInput> inputs, int kept, Run.Target target, long budget) {
        return workers.run(game -> Run.start(game).vary(game, inputs, 0, 0, target))
                .map(run -> new Shrinker(workers, target, run, kept, budget).shrink())
                .orElse(inputs);
    }

    private List<FrameInput> shrink() {
        shrinkWhilePossible();
        thorough = true;
        tried.clear();
        shrinkWhilePossible();
        return run.inputs();
    }

    private void shrinkWhilePossible() {
        for (boolean improved = true; improved && hasBudget(); ) {
            Run before = run;
            spoiled = false;
            tryAll(Simplifications.presses(run));
            tryAll(Simplifications.loops(run));
            tryAll(Simplifications.stretches(run));
            tryAll(shortcuts());
            tryAll(Simplifications.parts(run));
            improved = run != before || spoiled;
        }
    }

    private boolean hasBudget() {
        return workers.cost() < lastCost;
    }

    private List<Splice> shortcuts() {
        Run now = run;
        List<Simplifications.Start> starts = Simplifications.shortcutStarts(now).stream()
                .filter(start ->
                        start.index() >= kept && tried.add(List.of(now.poses().get(start.index()), start.input())))
                .toList();
        return inBatches(starts, (game, start) -> Simplifications.shortcut(game, now, start));
    }

    private <I> List<Splice> inBatches(List<I> items, BiFunction<Simulator, I, Optional<Splice>> job) {
        List<Splice> results = new ArrayList<>();
        for (int i = 0; i < items.size() && hasBudget(); i += BATCH) {
            workers.map(items.subList(i, Math.min(items.size(), i + BATCH)), job)
                    .forEach(result -> result.ifPresent(results::add));
        }
        return results;
    }

    private void tryAll(List<Splice> ideas) {
        Run now = run;
        List<Splice> untried = new ArrayList<>(ideas.stream()
                .filter(idea -> idea.from() >= kept && !tried.contains(keyOf(idea, now)))
                .sorted(Comparator.comparingInt(Splice::saving).reversed())
                .toList());
        List<Splice> chosen = new ArrayList<>();
        // The best ideas that don't overlap are tried first. One that fails makes room for those that it overlaps.
        while (!untried.isEmpty() && hasBudget()) {
            List<Splice> apart = new ArrayList<>();
            for (Splice idea : untried) {
                if (apart.stream().noneMatch(idea::overlaps)) {
                    apart.add(idea);
                }
            }
            List<Splice> good =
                    inBatches(apart, (game, idea) -> Optional.of(idea).filter(each -> isOnCourse(game, now, each)));
            apart.stream().filter(idea -> !good.contains(idea)).forEach(idea -> tried.add(keyOf(idea, now)));
            chosen.addAll(good);
            untried.removeIf(idea -> apart.contains(idea) || good.stream().anyMatch(idea::overlaps));
        }
        chosen.sort(Comparator.comparingInt(Splice::from));
        apply(chosen, now);
    }

    /**
     * Applies as many as it can, by halving. The later ones go first, so that the earlier ones keep their indexes. While one
     * set is tried, another thread tries the set that would follow its failure.
     */
    private void apply(List<Splice> ideas, Run proposedFor) {
        Deque<List<Splice>> open = new ArrayDeque<>(List.of(ideas));
        Optional<Attempt> ahead = Optional.empty();
        while (!open.isEmpty() && workers.cost() <= lastCost + 2L * run.inputs().size()) {
            List<Splice> next = open.pop();
            Attempt attempt = ahead.orElseGet(() -> new Attempt(next));
            List<List<Splice>> halves = attempt.halves();
            halves.forEach(open::push);
            ahead = Optional.ofNullable(open.peek()).map(Attempt::new);
            Optional<Run> better = attempt.result();
            if (better.isPresent()) {
                run = better.get();
                halves.forEach(unneeded -> open.pop());
                ahead.ifPresent(Attempt::abandon);
                ahead = Optional.empty();
            } else if (attempt.splices.size() == 1) {
                tried.add(keyOf(attempt.splices.get(0), proposedFor));
                spoiled = true;
            }
        }
        ahead.ifPresent(Attempt::abandon);
    }

    /** Whether the player is far from where it was at the same input of the run. */
    private static boolean hasStrayed(Simulator game, Run now, List<Splice> splices) {
        return Splice.indexBefore(splices, (int) (game.frame() - game.origin().frame())).stream()
                .filter(index -> index < now.poses().size())
                .anyMatch(index ->
                        game.pose().position().distanceTo(now.poses().get(index).position()) > STRAYED);
    }

    private boolean isOnCourse(Simulator game, Run now, Splice idea) {
        List<FrameInput> inputs = Splice.apply(List.of(idea), now.inputs());
        boolean toEnd = thorough || idea.to() + 2 * LOOK_AHEAD >= now.inputs().size();
        int end = toEnd ? inputs.size() + EXTRA_FRAMES : idea.to() + LOOK_AHEAD - idea.saving();
        for (int index = now.restoreBefore(game, idea.from()); index < end; index++) {
            game.step(Run.inputAt(inputs, index, game));
            Run.Target.Verdict verdict = target.judge(game);
            if (verdict != Run.Target.Verdict.OPEN) {
                return verdict == Run.Target.Verdict.MET;
            }
        }
        return !toEnd
                && game.pose()
                                .position()
                                .distanceTo(
                                        now.poses().get(idea.to() + LOOK_AHEAD).position())
                        < ON_COURSE;
    }

    private static List<Object> keyOf(Splice idea, Run run) {
        return List.of(run.poses().get(idea.from()).position(), idea.to() - idea.from(), idea.replacement());
    }

    private static long effortOf(List<FrameInput> inputs) {
        return inputs.size()
                + IntStream.range(1, inputs.size())
                                .filter(i -> !inputs.get(i).equals(inputs.get(i - 1)))
                                .count()
                        * RandomPlayer.SHORTEST
                + PressSpan.allIn(inputs).stream()
                        .mapToLong(press -> Simplifications.isHurried(press, inputs) ? 2 * PRESS_EFFORT : PRESS_EFFORT)
                        .sum();
    }

    /** A run to the end with some ideas applied. It counts against the budget only if its result is asked for. */
    private final class Attempt {
        private final Run now = run;
        private final boolean givesUp = !thorough;
        private final List<Splice> splices;
        private final Future<Workers.Done<Optional<Run>>> job;
        private volatile boolean abandoned;

        Attempt(List<Splice> ideas) {
            splices = ideas.stream()
                    .filter(idea -> idea.to() <= now.inputs().size())
                    .toList();
            job = workers.submit(this::play);
        }

        List<List<Splice>> halves() {
            int middle = splices.size() / 2;
            return middle == 0
                    ? List.of()
                    : List.of(splices.subList(0, middle), splices.subList(middle, splices.size()));
        }

        /** Empty unless the run meets the target with less effort. */
        Optional<Run> result() {
            return workers.collect(job).filter(other -> effortOf(other.inputs()) < effortOf(now.inputs()));
        }

        void abandon() {
            abandoned = true;
        }

        private Optional<Run> play(Simulator game) {
            return splices.isEmpty() || abandoned
                    ? Optional.empty()
                    : now.vary(
                            game,
                            Splice.apply(splices, now.inputs()),
                            splices.get(0).from(),
                            EXTRA_FRAMES,
                            this::judge);
        }

        private Run.Target.Verdict judge(Simulator game) {
            Run.Target.Verdict verdict = target.judge(game);
            return abandoned || (verdict == Run.Target.Verdict.OPEN && givesUp && hasStrayed(game, now, splices))
                    ? Run.Target.Verdict.FAILED
                    : verdict;
        }
    }
}
