package dev.fermata.runtime.debug;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.report.BadInput;
import java.util.BitSet;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The recorded frames at which a condition holds.
 *
 * @param runs the last frame of each unbroken run of them, by its first
 */
public record Matches(String condition, NavigableMap<Long, Long> runs) {
    /** Where an entity doesn't exist the condition doesn't hold. It is refused if it makes sense in no frame at all. */
    public static Matches search(String text, HistoryScan survey) {
        Condition condition = Condition.parse(text);
        long first = survey.tape().first();
        BitSet holds = new BitSet();
        AtomicBoolean answered = new AtomicBoolean();
        AtomicReference<BadInput> refusal = new AtomicReference<>();
        survey.run(condition.paths().toList(), (frame, scope) -> {
            try {
                holds.set((int) (frame - first), condition.holds(scope));
                answered.set(true);
            } catch (BadInput unanswerable) {
                refusal.set(unanswerable);
            }
        });
        if (!answered.get()) {
            throw requireNonNull(refusal.get());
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
