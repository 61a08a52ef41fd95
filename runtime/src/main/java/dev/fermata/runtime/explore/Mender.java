package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.recording.Recording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds new input for a recording that no longer meets its goals, and keeps as much of the old as it can. */
public final class Mender {
    /** How mending has ended. */
    public sealed interface Result {
        String describe();
    }

    /**
     * A take that meets the goals. It has no checksums until it is replayed.
     *
     * @param kept how many of its first frames have the old input
     * @param moved the goals whose limits had to be moved, with their new limits
     */
    public record Mended(Recording take, long kept, List<Goal> moved) implements Result {
        @Override
        public String describe() {
            return "mended, " + take.frames() + " frames, of which the first " + kept + " are as they were"
                    + moved.stream()
                            .map(goal -> "\n  it takes longer now, so a goal has moved: by frame " + goal.byFrame()
                                    + ", " + goal.condition())
                            .collect(Collectors.joining());
        }
    }

    /**
     * The search has used its budget on a goal.
     *
     * @param frames how many it simulated
     * @param furthest from where the search began, among the places at which the player has stood
     */
    public record NotFound(Goal goal, long frames, Optional<Furthest> furthest) implements Result {
        @Override
        public String describe() {
            return String.format(Locale.ROOT, "input for %s was not found in %,d frames", goal.condition(), frames)
                    + furthest.map(place -> "; the player got as far as "
                                    + Math.round(place.position().x()) + ", "
                                    + Math.round(place.position().y()) + ", at frame " + place.frame())
                            .orElse("");
        }
    }

    public record Furthest(Vec2 position, long frame) {}

    /**
     * How far the search for one goal has come.
     *
     * @param done the share of its budget that is used
     */
    public record Progress(Goal goal, long frames, double done) {}

    private final Origin start;
    private final Consumer<Progress> progress;
    private final ExploreOptions options;
    private final Optional<EntityName> player;
    private final FaultDetector errors;
    private final List<Goal> goals;
    private List<FrameInput> inputs;

    private Mender(Origin start, ExploreOptions options, Consumer<Progress> progress) {
        this.start = start;
        this.progress = progress;
        this.options = options;
        player = PlayerFinder.find(start, options);
        errors = FaultDetector.ofScriptErrors(start.build());
        goals = new ArrayList<>(start.take().goals());
        goals.sort(Comparator.comparingLong(Goal::byFrame));
        inputs = start.inputsUpTo(start.take().frames());
    }

    /**
     * Mends the goals in the order of their limits. A limit that the new input can't keep is moved.
     *
     * @param start frame 0 of the recording
     * @param progress is called often during each search, on the calling thread
     */
    public static Result mend(Origin start, ExploreOptions options, Consumer<Progress> progress) {
        return new Mender(start, options, progress).mend();
    }

    private Result mend() {
        List<FrameInput> old = start.inputsUpTo(Math.max(start.take().frames(), GoalTracker.lastFrameOf(goals)));
        for (int i = 0; i < goals.size(); i++) {
            Goal goal = goals.get(i);
            if (afterGoals(i + 1).isEmpty()) {
                Optional<NotFound> failure = mendGoal(i, afterGoals(i).orElseThrow());
                if (failure.isPresent()) {
                    return failure.get();
                }
                // What followed this goal may still lead to the next.
                List<FrameInput> rest =
                        i + 1 < goals.size() ? old.subList((int) goal.byFrame(), old.size()) : List.of();
                inputs = Stream.concat(inputs.stream(), rest.stream()).toList();
            }
        }
        List<Goal> moved = goals.stream()
                .filter(goal -> !start.take().goals().contains(goal))
                .toList();
        return new Mended(start.recording(inputs, goals), commonStart(old, inputs), moved);
    }

    /** The game at the frame at which the present input has met so many of the goals, if it does. */
    private Optional<Origin> afterGoals(int count) {
        try (Workers workers = new Workers(start, player, 1)) {
            return workers.run(game -> {
                GoalTracker tracker = new GoalTracker(goals.subList(0, count));
                List<FrameInput> played = new ArrayList<>();
                game.restore(game.start());
                Run.Target.Verdict verdict = tracker.judge(game);
                while (verdict == Run.Target.Verdict.OPEN) {
                    played.add(Run.inputAt(inputs, played.size(), game));
                    game.step(played.get(played.size() - 1));
                    verdict = tracker.judge(game);
                }
                return verdict == Run.Target.Verdict.MET
                        ? Optional.of(start.after(played, game.save()))
                        : Optional.empty();
            });
        }
    }

    private Optional<NotFound> mendGoal(int index, Origin origin) {
        Goal goal = goals.get(index);
        UserCondition condition = new UserCondition(goal.condition());
        List<FrameInput> known = inputs.subList((int) Math.min(origin.frame(), inputs.size()), inputs.size());
        try (Workers workers = new Workers(origin, player, options.threads())) {
            Search search = new Search(
                    workers,
                    origin,
                    Optional.of(condition),
                    errors,
                    options.actionsIn(origin.settings()),
                    options.seed());
            search.beginAtEndOf(known);
            while (search.toGoal().isEmpty() && search.cost() < options.budget(origin)) {
                progress.accept(
                        new Progress(goal, search.frames(), (double) search.cost() / (double) options.budget(origin)));
                search.advance();
            }
            if (search.toGoal().isEmpty()) {
                return Optional.of(new NotFound(goal, search.frames(), furthestOn(search.map(ReachMap.EMPTY), origin)));
            }
            List<FrameInput> found = search.toGoal().get().inputs();
            List<FrameInput> tidied = Shrinker.shrink(
                    workers,
                    found,
                    commonStart(known, found),
                    Run.Target.of(condition::holds, errors),
                    options.shrinkBudget(origin));
            Recording take = origin.recording(tidied, List.of());
            inputs = LongStream.rangeClosed(1, take.frames())
                    .mapToObj(take::input)
                    .toList();
            if (take.frames() > goal.byFrame()) {
                goals.set(index, new Goal(take.frames() + Explorer.GOAL_SLACK, goal.condition()));
            }
            return Optional.empty();
        }
    }

    private static Optional<Furthest> furthestOn(ReachMap map, Origin origin) {
        Vec2 first = map.visits().findFirst().map(ReachMap.Visit::position).orElse(Vec2.ZERO);
        return map.visits()
                .filter(ReachMap.Visit::standing)
                .max(Comparator.comparingDouble(visit -> visit.position().distanceTo(first)))
                .map(visit -> new Furthest(
                        visit.position(), origin.frame() + visit.route().length()));
    }

    private static int commonStart(List<FrameInput> a, List<FrameInput> b) {
        int count = 0;
        while (count < Math.min(a.size(), b.size()) && a.get(count).equals(b.get(count))) {
            count++;
        }
        return count;
    }
}
