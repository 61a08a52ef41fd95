package dev.fermata.runtime.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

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
