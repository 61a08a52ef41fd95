package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The recorded frames at which a condition holds.
 *
 * @param runs the last frame of each unbroken run of them, by its first
 */
public record Matches(String condition, NavigableMap<Long, Long> runs) {
    /** Where an entity doesn't exist the condition doesn't hold. It is refused if it makes sense in no frame at all. */
    public static Matches search(String text, Survey survey) {
        Condition condition = Condition.parse(text);
        long first = survey.tape().first();
        BitSet holds = new BitSet();
        List<BadInput> refusal = new ArrayList<>();
        BitSet answered = new BitSet();
        survey.run(condition.paths().toList(), (frame, scope) -> {
            try {
                holds.set((int) (frame - first), condition.holds(scope));
                answered.set(0);
            } catch (BadInput unanswerable) {
                refusal.clear();
                refusal.add(unanswerable);
            }
        });
        if (answered.isEmpty()) {
            throw refusal.get(0);
        }
        NavigableMap<Long, Long> runs = new TreeMap<>();
        for (int start = holds.nextSetBit(0); start >= 0; start = holds.nextSetBit(holds.nextClearBit(start))) {
            runs.put(first + start, first + holds.nextClearBit(start) - 1);
        }
        return new Matches(text, Collections.unmodifiableNavigableMap(runs));
    }

    /** Where the next run begins, or the one before. */
    public Optional<Long> from(long frame, boolean forward) {
        return Optional.ofNullable(forward ? runs.higherKey(frame) : runs.lowerKey(frame));
    }
}
