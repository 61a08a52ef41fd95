package dev.fermata.runtime.interchange.convert;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Makes names unique, ignoring case, since Windows and macOS ignore it in file names. */
public final class UniqueNames {
    /** The last number that was put after each name. */
    private final Map<String, Integer> taken = new HashMap<>();

    /** The name with its ending, and with a number between them if it is taken. */
    public String unique(String name, String ending) {
        String candidate = ending.isEmpty() ? name : name + ending;
        String wanted = candidate.toLowerCase(Locale.ROOT);
        for (String key = wanted; taken.putIfAbsent(key, 1) != null; key = candidate.toLowerCase(Locale.ROOT)) {
            candidate = name + "_" + taken.merge(wanted, 1, Integer::sum) + ending;
        }
        return candidate;
    }
}
