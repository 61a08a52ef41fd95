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
 * @param runs maps the first frame of each unbroken run of matches to its last frame
 */
public record Matches(String condition, NavigableMap<Long, Long> runs) {
    /**
     * Searches a history. The condition is false in frames where it can't be evaluated, and an error if that is all of
     * them.
     */
    public static Matches search(String text, HistoryScan scan) {
        Condition condition = Condition.parse(text);

        BitSet holds = new BitSet();
        AtomicBoolean answered = new AtomicBoolean();
        AtomicReference<BadInput> failure = new AtomicReference<>();
        scan.run(condition.paths().toList(), (frame, scope) -> {
            try {
                holds.set((int) frame, condition.holds(scope));
                answered.set(true);
            } catch (BadInput unanswerable) {
                failure.set(unanswerable);
            }
        });
        if (!answered.get()) {
            throw requireNonNull(failure.get());
        }
        NavigableMap<Long, Long> runs = new TreeMap<>();
        for (int start = holds.nextSetBit(0); start >= 0; start = holds.nextSetBit(holds.nextClearBit(start))) {
            runs.put((long) start, holds.nextClearBit(start) - 1L);
        }
        return new Matches(text, Collections.unmodifiableNavigableMap(runs));
    }

    /** Returns the first frame of the next or the previous run. */
    public Optional<Long> from(long frame, boolean forward) {
        return Optional.ofNullable(forward ? runs.higherKey(frame) : runs.lowerKey(frame));
    }
}
