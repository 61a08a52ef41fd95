package dev.fermata.runtime.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/** Suggests alternatives for a name that wasn't found. */
public final class Suggestions {
    /** A longer list would be too much to read. */
    private static final int MAX_LISTED = 12;

    private Suggestions() {}

    /**
     * A suffix for the error message: the name that was probably meant, or else the few that exist, or else nothing.
     */
    public static String hint(String wrong, Collection<String> names) {
        Optional<String> closest = closest(wrong, names);
        if (closest.isPresent()) {
            return "; did you mean " + closest.get() + "?";
        }
        return names.isEmpty() || names.size() > MAX_LISTED ? "" : "; the choices are " + String.join(", ", names);
    }

    /** The name that was probably meant. */
    public static Optional<String> closest(String wrong, Collection<String> names) {
        int maxTypos = Math.max(2, wrong.length() / 3);
        return names.stream()
                .filter(name -> Math.abs(name.length() - wrong.length()) <= maxTypos)
                .filter(name -> distance(wrong, name) <= Math.min(maxTypos, wrong.length() - 1))
                .min(Comparator.comparingInt(name -> distance(wrong, name)));
    }

    /** How many letters must be added, dropped, changed or swapped with a neighbour, ignoring case. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (same(a, i, b, j) ? 0 : 1);
                int swapped = same(a, i, b, j - 1) && same(a, i - 1, b, j) ? cost[i - 2][j - 2] + 1 : changed;
                cost[i][j] = Math.min(Math.min(changed, swapped), Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
        }
        return cost[a.length()][b.length()];
    }

    /** Letters count from 1 here, and there is no letter 0. */
    private static boolean same(String a, int i, String b, int j) {
        return a.regionMatches(true, i - 1, b, j - 1, 1);
    }
}
