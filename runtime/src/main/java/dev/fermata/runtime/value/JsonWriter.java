package dev.fermata.runtime.value;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.fermata.runtime.report.BadInput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes values as JSON. The same value gives the same text on every system and every JDK. */
public final class JsonWriter {
    /** The one key of an object that stands for a reference. */
    static final String REFERENCE = "@entity";

    /** Up to here every whole double is exact, and is written without a fraction or an exponent. */
    private static final double WHOLE_LIMIT = 1e15;

    /** In characters. It is enough to recognise a value. */
    private static final int MAX_BRIEF_LENGTH = 60;

    /** A long list is written in this many parts, so that several cores can share it. */
    private static final int PARTS = 16;

    private final Utf8Buffer out = new Utf8Buffer();
    private final int openDepth;

    private JsonWriter(int openDepth) {
        this.openDepth = openDepth;
    }

    public static String line(Value value) {
        return new JsonWriter(0).write(value, 0).out.toString();
    }

    /**
     * A whole file. Its outer levels have one member a line, so that one edit is a small diff.
     *
     * @param openDepth how many levels are spread over lines; so is any list of several objects just below them
     */
    public static String file(Value value, int openDepth) {
        Utf8Buffer out = new JsonWriter(openDepth).write(value, 0).out;
        out.append('\n');
        return out.toString();
    }

    /**
     * Like {@link #file(Value, int)}, but in UTF-8 and for an object whose last member is a long list of objects. Each
     * item is converted as it is written, so the list's values are never all in memory.
     *
     * @param head the members before the list
     * @param convert is called on several threads
     */
    public static <T> byte[] file(
            Fields head, String listName, List<T> items, Function<T, Fields> convert, int openDepth) {
        JsonWriter writer = new JsonWriter(openDepth);
        boolean open = openDepth > 0;
        writer.begin('{', 0);
        writer.members(head, open, 0);
        writer.separate(head.size(), open, 0);
        writer.key(listName);
        writer.writeInParts(items, convert, 1);
        writer.end('}', open, 0);
        writer.out.append('\n');
        return writer.out.toBytes();
    }

    /** For people: like {@link #line}, but a single line of text goes without quotes, and a reference is {@code @id}. */
    public static String plain(Value value) {
        if (value instanceof Value.Ref ref) {
            return "@" + ref.id();
        }
        return value instanceof Value.Str text && text.value().chars().noneMatch(Character::isISOControl)
                ? text.value()
                : line(value);
    }

    /** Like {@link #plain}, but numbers are rounded and a long value is shortened. */
    public static String brief(Value value) {
        if (value instanceof CompactValue) {
            return value.toString();
        }
        String text = value instanceof Value.Num number ? number(rounded(number.value())) : plain(value);
        return text.length() > MAX_BRIEF_LENGTH ? text.substring(0, MAX_BRIEF_LENGTH) + "..." : text;
    }

    /** The shortest digits that read back as this number. */
    public static String number(double number) {
        return isWhole(number) ? Long.toString((long) number) : NumberOutput.toString(number, true);
    }

    private static boolean isWhole(double number) {
        return Math.abs(number) < WHOLE_LIMIT && Double.compare((double) (long) number, number) == 0;
    }

    /** Rounds to three decimals, or to three significant digits if that would give 0. */
    private static double rounded(double number) {
        double size = Math.abs(number);
        if (size > 0 && size < 0.001) {
            return BigDecimal.valueOf(number).round(new MathContext(3)).doubleValue();
        }
        return size < 1e9 ? Math.rint(number * 1000) / 1000 : number;
    }

    private JsonWriter write(Value value, int depth) {
        if (value instanceof Fields fields) {
            boolean flat = depth == 1
                    && IntStream.range(0, fields.size()).noneMatch(i -> fields.value(i) instanceof Value.Items);
            write(fields, depth < openDepth && !flat, depth);
        } else if (value instanceof Value.Items list) {
            List<Value> items = list.items();
            boolean objects = !items.isEmpty() && items.get(0) instanceof Fields;
            boolean open = objects && spreadsObjects(items.size(), depth);
            begin('[', depth);
            for (int i = 0; i < items.size(); i++) {
                separate(i, open, depth);
                write(items.get(i), depth + 1);
            }
            end(']', open, depth);
        } else if (value instanceof CompactValue compact) {
            write(compact.toFields(), openDepth > 0, Math.min(depth, openDepth));
        } else if (value instanceof Value.Ref ref) {
            write(Fields.of(REFERENCE, Value.of(ref.id())), Math.max(depth, openDepth));
        } else if (value instanceof Value.Str text) {
            quote(text.value());
        } else if (value instanceof Value.Num number) {
            write(number.value());
        } else if (value instanceof Value.Big big) {
            out.append(big.value());
        } else {
            out.append(value instanceof Value.Bool bool ? String.valueOf(bool.value()) : "null");
        }
        return this;
    }

    private void write(double number) {
        if (isWhole(number)) {
            out.append((long) number);
        } else if (openDepth > 0 && !Double.isFinite(number)) {
            throw new BadInput("it can't be saved: JSON has no number " + number);
        } else {
            out.append(number(number));
        }
    }

    private void write(Fields fields, boolean open, int depth) {
        begin('{', depth);
        members(fields, open, depth);
        end('}', open && !fields.isEmpty(), depth);
    }

    private <T> void writeInParts(List<T> items, Function<T, Fields> convert, int depth) {
        boolean open = !items.isEmpty() && spreadsObjects(items.size(), depth);
        int parts = Math.min(PARTS, items.size());
        begin('[', depth);
        IntStream.range(0, parts)
                .parallel()
                .mapToObj(part -> {
                    JsonWriter writer = new JsonWriter(openDepth);
                    for (int i = part * items.size() / parts; i < (part + 1) * items.size() / parts; i++) {
                        writer.separate(i, open, depth);
                        writer.write(convert.apply(items.get(i)), depth + 1);
                    }
                    return writer.out;
                })
                .toList()
                .forEach(out::append);
        end(']', open, depth);
    }

    /** Whether a list of this many objects has one a line. */
    private boolean spreadsObjects(int count, int depth) {
        return depth < openDepth || (depth > 0 && depth == openDepth && count > 1);
    }

    private void members(Fields fields, boolean open, int depth) {
        for (int i = 0; i < fields.size(); i++) {
            separate(i, open, depth);
            key(fields.name(i));
            write(fields.value(i), depth + 1);
        }
    }

    private void key(String name) {
        quote(name);
        out.append(':');
        out.append(' ');
    }

    private void begin(char bracket, int depth) {
        if (openDepth > 0 && depth >= Limits.JSON_DEPTH) {
            throw new BadInput("it can't be saved: a value is nested more than " + Limits.JSON_DEPTH + " levels deep");
        }
        out.append(bracket);
    }

    /** Writes what goes before the member or item with this index. */
    private void separate(int index, boolean open, int depth) {
        if (index > 0) {
            out.append(',');
        }
        if (open) {
            newLine(depth + 1);
        } else if (index > 0) {
            out.append(' ');
        }
    }

    private void end(char bracket, boolean open, int depth) {
        if (open) {
            newLine(depth);
        }
        out.append(bracket);
    }

    private void newLine(int depth) {
        out.append('\n');
        for (int i = 0; i < 2 * depth; i++) {
            out.append(' ');
        }
    }

    private void quote(String text) {
        if (out.quoteIfPlain(text)) {
            return;
        }
        StringBuilder escaped = new StringBuilder();
        JsonStringEncoder.getInstance().quoteAsString(text, escaped);
        StringBuilder quoted = new StringBuilder().append('"');
        // Half a surrogate pair has no UTF-8 form, and as an escape in a key it would make the file unreadable.
        escaped.codePoints()
                .forEach(point ->
                        quoted.appendCodePoint(Character.getType(point) == Character.SURROGATE ? 0xfffd : point));
        out.append(quoted.append('"').toString());
    }
}
