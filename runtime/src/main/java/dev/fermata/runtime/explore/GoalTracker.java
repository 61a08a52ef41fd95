package dev.fermata.runtime.explore;

import dev.fermata.runtime.debug.Goal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows one run, and notes the frame at which each goal is met. It is met when all are, each in time. */
final class GoalTracker implements Run.Target {
    private final Map<Goal, UserCondition> open = new LinkedHashMap<>();
    private final Map<Goal, Long> met = new HashMap<>();

    GoalTracker(List<Goal> goals) {
        goals.forEach(goal -> open.put(goal, new UserCondition(goal.condition())));
    }

    static long lastFrameOf(List<Goal> goals) {
        return goals.stream().mapToLong(Goal::byFrame).max().orElse(0);
    }

    /** The frame at which a goal was met, if it was. */
    Optional<Long> frameOf(Goal goal) {
        return Optional.ofNullable(met.get(goal));
    }

    @Override
    public Verdict judge(Simulator game) {
        if (game.failure().isPresent() || open.keySet().stream().anyMatch(goal -> goal.byFrame() < game.frame())) {
            return Verdict.FAILED;
        }
        open.forEach((goal, condition) -> {
            if (condition.holds(game)) {
                met.put(goal, game.frame());
            }
        });
        open.keySet().removeAll(met.keySet());
        return open.isEmpty() ? Verdict.MET : Verdict.OPEN;
    }
}
