package dev.fermata.runtime.script.heap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the runs in which two rows of references differ, in one pass. It recognises short insertions and removals
 * anywhere, so that a queue which moves on by one costs two small changes.
 */
final class ItemDiff {
    /** A run of the old row that gives way to a run of the new one. The runs before it have been replaced already. */
    record Run(int at, int removed, int inserted) {}

    private static final int LONGEST_SHIFT = 8;

    /** This many equal items in a row show that the rows line up again. */
    private static final int PROOF = 3;

    /** Each shift costs a pass over the items behind it, so after this many the rest is one run. */
    private static final int MOST_SHIFTS = 8;

    private ItemDiff() {}

    /** A box or a string that was made anew is still the same value. */
    static boolean same(@Nullable Object a, @Nullable Object b) {
        return a == b
                || ((a instanceof String
                                || a instanceof Integer
                                || a instanceof Long
                                || a instanceof Double
                                || a instanceof Float)
                        && a.equals(b));
    }

    static boolean same(@Nullable Object[] a, @Nullable Object[] b) {
        if (a.length != b.length) {
            return false;
        }
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i] && !same(a[i], b[i])) {
                return false;
            }
        }
        return true;
    }

    /** The first {@code fixed} slots never shift. */
    static List<Run> between(@Nullable Object[] old, @Nullable Object[] now, int fixed) {
        List<Run> runs = new ArrayList<>();
        int shifts = 0;
        int i = 0;
        int j = 0;
        while (i < old.length && j < now.length) {
            if (old[i] == now[j] || same(old[i], now[j])) {
                i++;
                j++;
                continue;
            }
            int shift =
                    j < fixed || shifts == MOST_SHIFTS || linesUp(old, i + 1, now, j + 1) ? 0 : shiftAt(old, i, now, j);
            Run run = shift == 0 ? new Run(j, 1, 1) : new Run(j, Math.max(shift, 0), Math.max(-shift, 0));
            shifts += shift == 0 ? 0 : 1;
            runs.add(run);
            i += run.removed();
            j += run.inserted();
        }
        if (i < old.length || j < now.length) {
            runs.add(new Run(j, old.length - i, now.length - j));
        }
        return runs;
    }

    /** How many items were removed here, or inserted if it is negative; 0 if neither explains the difference. */
    private static int shiftAt(@Nullable Object[] old, int i, @Nullable Object[] now, int j) {
        for (int shift = 1; shift <= LONGEST_SHIFT; shift++) {
            if (linesUp(old, i + shift, now, j)) {
                return shift;
            }
            if (linesUp(old, i, now, j + shift)) {
                return -shift;
            }
        }
        int growth = (now.length - j) - (old.length - i);
        return linesUp(old, i + Math.max(-growth, 0), now, j + Math.max(growth, 0)) ? -growth : 0;
    }

    private static boolean linesUp(@Nullable Object[] old, int i, @Nullable Object[] now, int j) {
        int count = Math.min(PROOF, Math.min(old.length - i, now.length - j));
        for (int k = 0; k < count; k++) {
            if (!same(old[i + k], now[j + k])) {
                return false;
            }
        }
        return count > 0;
    }
}
