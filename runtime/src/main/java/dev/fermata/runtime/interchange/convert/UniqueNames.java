package dev.fermata.runtime.interchange.convert;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Makes names unique, ignoring case, since Windows and macOS ignore it in file names. */
final class UniqueNames {
    /** The last number that was put after each name. */
    private final Map<String, Integer> taken = new HashMap<>();

    /** The name with its ending, and with a number between them if it is taken. */
    String unique(String name, String ending) {
        String wanted = (name + ending).toLowerCase(Locale.ROOT);
        String candidate = name + ending;
        while (taken.putIfAbsent(candidate.toLowerCase(Locale.ROOT), 1) != null) {
            candidate = name + "_" + taken.merge(wanted, 1, Integer::sum) + ending;
        }
        return candidate;
    }
}
