package dev.fermata.runtime.explore;

import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.scene.ProjectSettings;
import java.util.List;
import java.util.Optional;

/**
 * What to look for, and how.
 *
 * @param goal without one, the search hunts for every kind of fault
 * @param player as the console names it; empty to have it found
 * @param actions those that may be pressed; empty for all but "pause"
 * @param frames the budget; 0 for one that suits the scene's size
 * @param wholeBudget whether to go on after the goal is met, for the map's sake or for the faults'
 */
public record ExploreOptions(
        Optional<String> goal,
        List<String> never,
        Optional<String> player,
        List<String> actions,
        long frames,
        long seed,
        boolean wholeBudget,
        int threads) {
    /** A frame takes about as long as this many entities do, besides its own. */
    private static final int FRAME_OVERHEAD = 50;

    /** The default budget, in frames times entities. It takes about half a minute on two cores. */
    private static final long DEFAULT_WORK = 30_000_000;

    public ExploreOptions {
        goal.ifPresent(Condition::parse);
        never.forEach(Condition::parse);
        player.ifPresent(EntityName::of);
    }

    /** Hunts for faults with the default budget on every core. */
    public static ExploreOptions defaults() {
        return new ExploreOptions(
                Optional.empty(),
                List.of(),
                Optional.empty(),
                List.of(),
                0,
                0,
                false,
                Runtime.getRuntime().availableProcessors());
    }

    public ExploreOptions withFrames(long budget) {
        return new ExploreOptions(goal, never, player, actions, budget, seed, wholeBudget, threads);
    }

    public ExploreOptions withThreads(int count) {
        return new ExploreOptions(goal, never, player, actions, frames, seed, wholeBudget, count);
    }

    /** How many frames are searched. */
    public long budget(Origin origin) {
        return frames > 0 ? frames : defaultBudget(origin);
    }

    /** How many frames go to shrinking one route. A very short search gets fewer. */
    long shrinkBudget(Origin origin) {
        return Math.min(defaultBudget(origin) / 12, 4 * Math.min(budget(origin), defaultBudget(origin)));
    }

    List<String> actionsIn(ProjectSettings settings) {
        return actions.isEmpty()
                ? settings.input().keySet().stream()
                        .filter(action -> !action.equals("pause"))
                        .sorted()
                        .toList()
                : actions.stream().map(settings::action).distinct().sorted().toList();
    }

    private static long defaultBudget(Origin origin) {
        return Math.max(
                        10,
                        DEFAULT_WORK
                                / (FRAME_OVERHEAD + origin.world().entities().size())
                                / 1000)
                * 1000;
    }
}
