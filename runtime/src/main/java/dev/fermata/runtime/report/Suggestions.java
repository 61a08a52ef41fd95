package dev.fermata.runtime.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Helps with a name that wasn't found. */
public final class Suggestions {
    /** A longer list hides the answer instead of giving it. */
    private static final int MOST_LISTED = 12;

    private Suggestions() {}

    /** An ending for the message: the name that was probably meant, else the few that exist, else nothing. */
    public static String after(String wrong, Collection<String> names) {
        int slips = Math.max(2, wrong.length() / 3);
        Optional<String> near = names.stream()
                .filter(name -> Math.abs(name.length() - wrong.length()) <= slips)
                .filter(name -> distance(wrong, name) <= Math.min(slips, wrong.length() - 1))
                .min(Comparator.comparingInt(name -> distance(wrong, name)));
        if (near.isPresent()) {
            return "; did you mean " + near.get() + "?";
        }
        return names.isEmpty() || names.size() > MOST_LISTED ? "" : "; the choices are " + String.join(", ", names);
    }

    /** Levenshtein's, ignoring case. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int swap = diagonal + (a.regionMatches(true, i, b, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(swap, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[b.length()];
    }
}
