package dev.fermata.editor.ui;

import dev.fermata.runtime.value.JsonWriter;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Stream;

/** Formats names and numbers for the user to read. */
public final class Texts {
    private Texts() {}

    /** {@code scaleX} becomes "Scale x". */
    public static String sentenceCase(String camelCase) {
        String spaced = camelCase
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ")
                .replace('_', ' ')
                .strip()
                .toLowerCase(Locale.ROOT);
        return spaced.isEmpty() ? camelCase : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    /** Gives "1 entity" or "2 entities". */
    public static String count(long number, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? one : many);
    }

    /** The seconds in milliseconds, to three decimals at most and without a unit. */
    public static String milliseconds(double seconds) {
        return JsonWriter.number(Math.rint(seconds * 1e6) / 1e3);
    }

    /** The stem, with a number after it if that is taken. */
    public static String unusedName(String stem, Collection<String> taken) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? stem : stem + " " + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
