package dev.fermata.runtime.explore;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.value.Hashes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Learns by watching which facts tell progress. A key is taken and a switch is thrown at one place, while a clock, a
 * score or the way that the player faces changes anywhere, or takes many values.
 */
final class ProgressLearner {
    /** The facts that differ from how they began, and seemed to tell progress when they changed. */
    static final class Progress {
        private final SortedMap<Long, Facts.Change> changes;

        // The number of gains, and the learner's revision at which it was counted.
        private int gains;
        private int countedAt = -1;

        Progress() {
            this(new TreeMap<>());
        }

        private Progress(SortedMap<Long, Facts.Change> changes) {
            this.changes = changes;
        }
    }

    /** A fact with more values than this is a clock or a score. */
    private static final int MAX_VALUES = 12;

    /** A value that the goal reads may count further, as an enemy's health does. */
    private static final int MAX_GOAL_VALUES = 100;

    /** A value that comes about at more places than this, each that far from the others, tells no progress. */
    private static final int MAX_PLACES = 5;

    private static final double PLACE_RADIUS = 64;

    private static final class Fact {
        final long first;
        final Map<Long, List<Vec2>> placesByValue = new HashMap<>();
        boolean restless;

        Fact(long first) {
            this.first = first;
        }
    }

    private final Map<Long, Fact> facts = new HashMap<>();
    private int revision;

    /** It rises when something that seemed to tell progress turns out not to. */
    int revision() {
        return revision;
    }

    /** Watches changes that happened with the player at a position, and returns the progress after them. */
    Progress watch(Progress before, List<Facts.Change> changes, Vec2 position) {
        SortedMap<Long, Facts.Change> after = before.changes;
        for (Facts.Change change : changes) {
            Fact fact = facts.computeIfAbsent(change.name(), name -> new Fact(change.before()));
            if (counts(change)) {
                note(fact, change, position);
                revision += counts(change) ? 0 : 1;
            }
            boolean kept = counts(change) && change.after() != fact.first;
            if (kept || after.containsKey(change.name())) {
                after = after == before.changes ? new TreeMap<>(after) : after;
                after.compute(
                        change.name(),
                        (name, old) -> kept ? new Facts.Change(name, fact.first, change.after(), change.role()) : null);
            }
        }
        return after == before.changes ? before : new Progress(after);
    }

    /** A hash that tells the stages of the game apart. */
    long stageOf(Progress progress) {
        return progress.changes.values().stream()
                .filter(change -> change.role() != Facts.Role.TALLY && counts(change))
                .mapToLong(change -> Hashes.of(change.name(), change.after()))
                .sum();
    }

    /** How many things have been collected, opened or switched. */
    int gainsOf(Progress progress) {
        if (progress.changes.isEmpty()) {
            return 0;
        }
        if (progress.countedAt != revision) {
            progress.countedAt = revision;
            progress.gains = (int) progress.changes.values().stream()
                    .filter(change -> change.role() != Facts.Role.POSITION && counts(change))
                    .count();
        }
        return progress.gains;
    }

    /** The values that may each open a way, as changes from how they began. */
    Stream<Facts.Change> achievementsOf(Progress progress) {
        return progress.changes.values().stream()
                .filter(change ->
                        change.role() != Facts.Role.TALLY && change.role() != Facts.Role.POSITION && counts(change));
    }

    private static void note(Fact fact, Facts.Change change, Vec2 position) {
        List<Vec2> places = fact.placesByValue.computeIfAbsent(change.after(), value -> new ArrayList<>());
        boolean readByGoal = change.role() == Facts.Role.GOAL;
        if (!readByGoal && places.stream().allMatch(place -> place.distanceTo(position) > PLACE_RADIUS)) {
            places.add(position);
        }
        fact.restless = fact.placesByValue.size() > (readByGoal ? MAX_GOAL_VALUES : MAX_VALUES);
    }

    /** Whether a change that has been watched still seems to tell progress. */
    boolean counts(Facts.Change change) {
        Fact fact = requireNonNull(facts.get(change.name()));
        return !fact.restless
                && fact.placesByValue.getOrDefault(change.after(), List.of()).size() <= MAX_PLACES;
    }
}
