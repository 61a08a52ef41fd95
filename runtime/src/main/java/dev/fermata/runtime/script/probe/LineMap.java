package dev.fermata.runtime.script.probe;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.List;

/** Follows lines from one version of a text to another. They are counted from 1. */
public final class LineMap {
    private final List<AbstractDelta<String>> deltas;

    /** Indentation doesn't count, so a line that has been wrapped in a block is still itself. */
    public LineMap(String from, String to) {
        deltas = DiffUtils.diff(
                        from.lines().map(String::strip).toList(),
                        to.lines().map(String::strip).toList())
                .getDeltas();
    }

    /** A line that was changed stays in its place among the changed ones; one that was removed gives the next. */
    public int follow(int line) {
        int shift = 0;
        for (AbstractDelta<String> delta : deltas) {
            int into = line - 1 - delta.getSource().getPosition();
            if (into < 0) {
                break;
            }
            if (into < delta.getSource().size()) {
                return delta.getTarget().getPosition()
                        + Math.min(into, Math.max(0, delta.getTarget().size() - 1))
                        + 1;
            }
            shift += delta.getTarget().size() - delta.getSource().size();
        }
        return line + shift;
    }
}
