package dev.fermata.runtime.explore;

import dev.fermata.runtime.value.Hashes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/**
 * Chooses the node that the next rollout starts from. It has several archives, each of which tells states apart in its
 * own way, so that one that floods can't starve the others.
 */
final class Frontier {
    /** After this many rollouts without a new region, the search turns to keys and switches. */
    private static final int PATIENCE = 40;

    /** The richest of this many cells is chosen. */
    private static final int TOURNAMENT = 6;

    /** A way to choose, with its share of the rollouts while new regions are being found, and while none are. */
    private record Strategy(int advancing, int stuck, Function<RandomGenerator, Optional<Node>> pick) {}

    private final ProgressLearner learner = new ProgressLearner();

    /** The easiest way to each place, and to each place of a moving platform nearby. */
    private final Archive places = new Archive(node -> node.place().hash(), node -> 0);

    /** The newest of these are where the search is getting further, or has got stuck. */
    private final Archive regions = new Archive(node -> node.place().regionHash(), node -> 0);

    /** The places at which the player can't stay, for springs, double jumps and games without ground. */
    private final Archive unsteady = new Archive(node -> node.place().hash(), node -> 0);

    /** The way to each place that collects the most. */
    private final Archive richest = newRichest();

    /** The same for the states with one achievement, such as a key. So each is carried to every place. */
    private final Map<Facts.Change, Archive> byAchievement = new LinkedHashMap<>();

    /** Each place with each combination of achievements. */
    private final Archive stages =
            new Archive(node -> Hashes.of(node.place().coarseHash(), learner.stageOf(node.progress())), node -> 0);

    private final List<Strategy> strategies = List.of(
            new Strategy(5, 3, places::pickSeldomVisited),
            new Strategy(10, 3, regions::pickRecent),
            new Strategy(3, 2, unsteady::pickRecent),
            new Strategy(1, 1, unsteady::pickSeldomVisited),
            new Strategy(1, 5, this::pickByAchievement),
            new Strategy(1, 4, random -> richest.pickRich(random, TOURNAMENT)),
            new Strategy(0, 2, stages::pickSeldomVisited));

    private int filedRevision;
    private int sinceNewRegion;
    private int picks;
    private int nextRefiling;

    void fileOrigin() {
        places.offer(Node.ORIGIN, new HashSet<>());
    }

    /** Whether no new region has been found for a long time. */
    boolean isStalled() {
        return sinceNewRegion >= 5 * PATIENCE;
    }

    ProgressLearner learner() {
        return learner;
    }

    /** Files the nodes of one rollout. */
    void file(List<Node> nodes) {
        Set<Object> seen = new HashSet<>();
        sinceNewRegion++;
        for (Node node : nodes) {
            if (!node.place().steady()) {
                unsteady.offer(node, seen);
                continue;
            }
            places.offer(node, seen);
            sinceNewRegion = regions.offer(node, seen) ? 0 : sinceNewRegion;
            richest.offer(node, seen);
            stages.offer(node, seen);
            learner.achievementsOf(node.progress())
                    .forEach(achievement -> byAchievement
                            .computeIfAbsent(achievement, unused -> newRichest())
                            .offer(node, seen));
        }
    }

    Node pick(RandomGenerator random) {
        // Filing anew costs a pass over the archive, so it is done ever more seldom.
        if (++picks > nextRefiling && filedRevision != learner.revision()) {
            filedRevision = learner.revision();
            nextRefiling = picks + picks / 8;
            stages.refile();
            byAchievement.keySet().removeIf(achievement -> !learner.counts(achievement));
        }
        ToIntFunction<Strategy> share = sinceNewRegion < PATIENCE ? Strategy::advancing : Strategy::stuck;
        int left = random.nextInt(strategies.stream().mapToInt(share).sum());
        int chosen = 0;
        while (left >= share.applyAsInt(strategies.get(chosen))) {
            left -= share.applyAsInt(strategies.get(chosen++));
        }
        // In a game without ground, the origin is the only steady place.
        if (regions.isEmpty() && !unsteady.isEmpty() && random.nextInt(strategies.size()) > 0) {
            return (random.nextBoolean() ? unsteady.pickRecent(random) : unsteady.pickSeldomVisited(random))
                    .orElseThrow();
        }
        return strategies
                .get(chosen)
                .pick()
                .apply(random)
                .or(() -> places.pickSeldomVisited(random))
                .orElseThrow();
    }

    /** The achievement that has had the fewest rollouts gets the next. */
    private Optional<Node> pickByAchievement(RandomGenerator random) {
        return byAchievement.values().stream()
                .min(Comparator.comparingInt(Archive::picks))
                .flatMap(archive -> archive.pickSeldomVisited(random));
    }

    private Archive newRichest() {
        return new Archive(node -> node.place().coarseHash(), node -> learner.gainsOf(node.progress()));
    }
}
