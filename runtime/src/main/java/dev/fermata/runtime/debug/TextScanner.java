package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the words of paths and conditions from a line. */
public final class TextScanner {
    /** What ends a name that isn't in quotes, besides white space. */
    private static final String DELIMITERS = "./()=!<>~\"";

    private final String text;
    private int position;

    public TextScanner(String text) {
        this.text = text;
    }

    /** Applies the reader, and throws if it leaves any of the text unread. */
    static <T> T readAll(String text, Function<TextScanner, T> reader) {
        TextScanner in = new TextScanner(text);
        T read = reader.apply(in);
        in.expectEnd();
        return read;
    }

    /** Returns the name as it is written in a path, with quotes if it needs them. */
    public static String format(String name) {
        boolean bare = !name.isEmpty()
                && !name.startsWith("@")
                && !name.startsWith("'")
                && name.chars().allMatch(each -> each != ';' && isBare((char) each));
        return bare ? name : JsonWriter.line(Value.of(name));
    }

    /** What hasn't been read yet, trimmed. */
    public String rest() {
        return text.substring(position).strip();
    }

    private void expectEnd() {
        if (!rest().isEmpty()) {
            throw expected("the end");
        }
    }

    int position() {
        return position;
    }

    String since(int start) {
        return text.substring(start, position).strip();
    }

    void skipSpace() {
        while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
    }

    /** Consumes the symbol if it comes next. */
    boolean take(String symbol) {
        boolean found = text.startsWith(symbol, position);
        position += found ? symbol.length() : 0;
        return found;
    }

    /** Reads what the pattern matches next, after any white space. */
    Optional<String> take(Pattern pattern) {
        skipSpace();
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        position = matcher.end();
        return Optional.of(matcher.group());
    }

    boolean atQuote() {
        return text.startsWith("\"", position) || text.startsWith("'", position);
    }

    /** Reads a bare or quoted name. Double quotes allow JSON's escapes, and single quotes have no escapes. */
    String name() {
        return name("");
    }

    /** Reads a name inside a path, where square brackets hold keys. An entity's bare name may have them too. */
    String member() {
        return name("[]");
    }

    private String name(String stops) {
        int start = position;
        if (!atQuote()) {
            while (position < text.length()
                    && isBare(text.charAt(position))
                    && stops.indexOf(text.charAt(position)) < 0
                    && !text.startsWith("[\"", position)) {
                position++;
            }
            if (position == start) {
                throw expected("a name");
            }
            return since(start);
        }
        char quote = text.charAt(position++);
        while (position < text.length() && text.charAt(position) != quote) {
            position += quote == '"' && text.charAt(position) == '\\' ? 2 : 1;
        }
        if (position++ >= text.length()) {
            throw new BadInput("the quote in " + text.substring(start) + " isn't closed");
        }
        return quote == '"'
                ? TextType.of(new JsonText(since(start), null).parse())
                : text.substring(start + 1, position - 1);
    }

    BadInput expected(String what) {
        return new BadInput("expected " + what
                + (rest().isEmpty() ? " after \"" + text.strip() + "\"" : ", but found \"" + rest() + "\""));
    }

    private static boolean isBare(char each) {
        return !Character.isWhitespace(each) && DELIMITERS.indexOf(each) < 0;
    }
}
