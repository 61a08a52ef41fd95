package dev.fermata.runtime.value;

import java.util.Arrays;
import java.util.function.Function;

/** Short texts for a value before and after a change. Different values never give the same text. */
public record ValueDiff(String before, String after) {
    /** The number of characters shown before the first difference. */
    private static final int CONTEXT = 20;

    /** In characters. */
    private static final int MAX_LENGTH = 60;

    /** Shows both values with the function. If that hides the difference, it shows exact excerpts around it instead. */
    public static ValueDiff of(Value before, Value after, Function<Value, String> show) {
        ValueDiff shown = new ValueDiff(show.apply(before), show.apply(after));
        if (!shown.before.equals(shown.after) || before.equals(after)) {
            return shown;
        }
        int[] old = JsonWriter.line(before).codePoints().toArray();
        int[] next = JsonWriter.line(after).codePoints().toArray();
        int start =
                Math.max(old.length, next.length) <= MAX_LENGTH ? 0 : Math.max(0, Arrays.mismatch(old, next) - CONTEXT);
        return new ValueDiff(excerpt(old, start), excerpt(next, start));
    }

    private static String excerpt(int[] text, int start) {
        int end = Math.min(text.length, start + MAX_LENGTH);
        return (start > 0 ? "..." : "") + new String(text, start, end - start) + (end < text.length ? "..." : "");
    }

    @Override
    public String toString() {
        return before + " → " + after;
    }
}
