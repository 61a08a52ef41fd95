package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;

/** Parses the arguments of commands, and throws {@link BadInput} for a bad one. */
public final class Arguments {
    private Arguments() {}

    /** Parses a whole number, 0 or more. */
    public static long count(String text) {
        if (!text.matches("\\d{1,18}")) {
            throw new BadInput("expected a whole number, 0 or more, but found \"" + text + "\"");
        }
        return Long.parseLong(text);
    }

    public static double number(String text, double min, double max) {
        double number = Literals.number(text).map(NumberType::of).orElse(Double.NaN);
        if (!(number >= min && number <= max)) {
            throw new BadInput("expected a number from " + JsonWriter.number(min) + " to " + JsonWriter.number(max)
                    + ", but found \"" + text + "\"");
        }
        return number;
    }

    /** The text without the quotes around it, if it has any. A backslash stays, as in a path on Windows. */
    public static String unquoted(String text) {
        return text.matches("\".*\"|'.*'") ? text.substring(1, text.length() - 1) : text;
    }
}
