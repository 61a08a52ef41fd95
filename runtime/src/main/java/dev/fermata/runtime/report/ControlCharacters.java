package dev.fermata.runtime.report;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Escapes control characters as JSON does, so that a name in someone's file can't send commands to a terminal. */
public final class ControlCharacters {
    private static final Pattern ANY = Pattern.compile("\\p{Cc}");
    private static final Pattern EXCEPT_LAYOUT = Pattern.compile("(?!\\r?\\n|\\t)\\p{Cc}");

    private ControlCharacters() {}

    /** Escapes line ends and tabs too, for a name that must stay on one line. */
    public static String escapeAll(String name) {
        return escape(ANY, name);
    }

    /** Escapes a text that may have several lines. Line ends and tabs stay. */
    public static String escape(String text) {
        return escape(EXCEPT_LAYOUT, text);
    }

    /** A writer that passes everything on, escaped, and flushes at each line. */
    public static PrintWriter escaping(PrintWriter target) {
        Writer filter = new Writer() {
            @Override
            public void write(char[] text, int start, int length) {
                target.write(escape(new String(text, start, length)));
            }

            @Override
            public void flush() {
                target.flush();
            }

            @Override
            public void close() {
                target.close();
            }
        };
        return new PrintWriter(filter, true);
    }

    private static String escape(Pattern unwanted, String text) {
        // A list asks for every entity's name, and hardly any needs the pattern.
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
            plain++;
        }
        return plain == text.length()
                ? text
                : unwanted.matcher(text)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(spell(found.group().charAt(0))));
    }

    private static String spell(char control) {
        return switch (control) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> String.format(Locale.ROOT, "\\u%04X", (int) control);
        };
    }
}
