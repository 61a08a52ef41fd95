package dev.fermata.editor.panel.inspector;

import java.util.function.Predicate;

/** Breaks a name from a script's code into lines between its words, which have no spaces for a label to break at. */
final class NameWrap {
    private static final String BETWEEN_WORDS = "(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=_)(?=[^_])";

    private NameWrap() {}

    static String wrap(String name, Predicate<String> fits) {
        if (name.contains(" ") || fits.test(name)) {
            return name;
        }
        StringBuilder done = new StringBuilder();
        String line = "";
        for (String word : name.split(BETWEEN_WORDS, -1)) {
            if (!line.isEmpty() && !fits.test(line + word)) {
                done.append(line).append('\n');
                line = "";
            }
            line += word;
        }
        return done + line;
    }
}
