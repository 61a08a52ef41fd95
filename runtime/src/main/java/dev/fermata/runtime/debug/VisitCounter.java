package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.probe.SourceLine;
import java.util.HashMap;
import java.util.Map;

/** Numbers the runs of each line within one frame, as a {@link LineVisit} has them. */
final class VisitCounter {
    private final Map<SourceLine, Integer> counts = new HashMap<>();

    /** Counts a run of the line, and returns how many it had before. */
    int next(SourceLine line) {
        return counts.merge(line, 1, Integer::sum) - 1;
    }

    void clear() {
        counts.clear();
    }
}
