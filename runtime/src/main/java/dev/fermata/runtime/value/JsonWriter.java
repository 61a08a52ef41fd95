package dev.fermata.runtime.value;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.fermata.runtime.report.BadInput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Writes values as JSON. The same value gives the same text on every system and every JDK. */
public final class JsonWriter {
    /** The one key of an object that stands for a reference. */
    static final String REFERENCE = "@entity";

    /** Up to here every whole double is exact, and is written without a fraction or an exponent. */
    private static final double WHOLE_LIMIT = 1e15;

    /** In characters. It is enough to recognise a value. */
    private static final int MAX_BRIEF_LENGTH = 60;

    private final StringBuilder out = new StringBuilder();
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
        return new JsonWriter(openDepth).write(value, 0).out.append('\n').toString();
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
        boolean whole = Math.abs(number) < WHOLE_LIMIT && Double.compare((double) (long) number, number) == 0;
        return whole ? Long.toString((long) number) : NumberOutput.toString(number, true);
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
            boolean open = objects && (depth < openDepth || (depth > 0 && depth == openDepth && items.size() > 1));
            members('[', ']', items.size(), open, depth, i -> write(items.get(i), depth + 1));
        } else if (value instanceof CompactValue compact) {
            write(compact.toFields(), openDepth > 0, Math.min(depth, openDepth));
        } else if (value instanceof Value.Ref ref) {
            write(Fields.of(REFERENCE, Value.of(ref.id())), Math.max(depth, openDepth));
        } else if (value instanceof Value.Str text) {
            quote(text.value());
        } else if (value instanceof Value.Num number) {
            if (openDepth > 0 && !Double.isFinite(number.value())) {
                throw new BadInput("it can't be saved: JSON has no number " + number.value());
            }
            out.append(number(number.value()));
        } else if (value instanceof Value.Big big) {
            out.append(big.value());
        } else {
            out.append(value instanceof Value.Bool bool ? String.valueOf(bool.value()) : "null");
        }
        return this;
    }

    private void write(Fields fields, boolean open, int depth) {
        members('{', '}', fields.size(), open, depth, i -> {
            quote(fields.name(i));
            out.append(": ");
            write(fields.value(i), depth + 1);
        });
    }

    private void members(char begin, char end, int count, boolean open, int depth, IntConsumer member) {
        if (openDepth > 0 && depth >= Limits.JSON_DEPTH) {
            throw new BadInput("it can't be saved: a value is nested more than " + Limits.JSON_DEPTH + " levels deep");
        }
        out.append(begin);
        for (int i = 0; i < count; i++) {
            out.append(i == 0 ? "" : open ? "," : ", ");
            if (open) {
                newLine(depth + 1);
            }
            member.accept(i);
        }
        if (open && count > 0) {
            newLine(depth);
        }
        out.append(end);
    }

    private void newLine(int depth) {
        out.append('\n');
        for (int i = 0; i < depth; i++) {
            out.append("  ");
        }
    }

    private void quote(String text) {
        if (isPlain(text)) {
            out.append('"').append(text).append('"');
            return;
        }
        StringBuilder escaped = new StringBuilder();
        JsonStringEncoder.getInstance().quoteAsString(text, escaped);
        out.append('"');
        // Half a surrogate pair has no UTF-8 form, and as an escape in a key it would make the file unreadable.
        escaped.codePoints()
                .forEach(
                        point -> out.appendCodePoint(Character.getType(point) == Character.SURROGATE ? 0xfffd : point));
        out.append('"');
    }

    /** Whether nothing in the text needs an escape, as in nearly all of a large scene. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            if (each < ' ' || each == '"' || each == '\\' || Character.isSurrogate(each)) {
                return false;
            }
        }
        return true;
    }
}
