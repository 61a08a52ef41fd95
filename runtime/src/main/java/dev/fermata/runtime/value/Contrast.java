package dev.fermata.runtime.value;

import java.util.Arrays;
import java.util.function.Function;

/** A value before and after a change, in few words that are never the same for different values. */
public record Contrast(String before, String after) {
    /** Characters that are shown before the first that differs. */
    private static final int LEAD = 20;

    /** Characters. */
    private static final int LONGEST = 60;

    /** Each as the function shows it. Where that hides the difference, they are exact, and cut around it. */
    public static Contrast of(Value before, Value after, Function<Value, String> show) {
        Contrast usual = new Contrast(show.apply(before), show.apply(after));
        if (!usual.before.equals(usual.after) || before.equals(after)) {
            return usual;
        }
        int[] old = JsonWriter.line(before).codePoints().toArray();
        int[] next = JsonWriter.line(after).codePoints().toArray();
        int start = Math.max(old.length, next.length) <= LONGEST ? 0 : Math.max(0, Arrays.mismatch(old, next) - LEAD);
        return new Contrast(excerpt(old, start), excerpt(next, start));
    }

    private static String excerpt(int[] text, int start) {
        int end = Math.min(text.length, start + LONGEST);
        return (start > 0 ? "..." : "") + new String(text, start, end - start) + (end < text.length ? "..." : "");
    }

    @Override
    public String toString() {
        return before + " → " + after;
    }
}
