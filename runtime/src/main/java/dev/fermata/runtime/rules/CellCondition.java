package dev.fermata.runtime.rules;

import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What one cell of a pattern asks for. As text it is {@code ?} for anything, {@code .} for an empty cell, {@code *} for
 * any value, {@code 1} or {@code 1|3} for one of these values, and {@code !1} or {@code !1|3} for anything else.
 *
 * @param values the values that it names, in which 0 is an empty cell
 * @param negated it asks for anything but these values
 */
public record CellCondition(List<Integer> values, boolean negated) {
    /** The highest value. Values count from 1. */
    public static final int MAX_VALUE = 999;

    public static final CellCondition ANYTHING = new CellCondition(List.of(), true);
    public static final CellCondition EMPTY = new CellCondition(List.of(0), false);
    public static final CellCondition ANY_VALUE = EMPTY.opposite();

    public CellCondition {
        values = values.stream().distinct().sorted().toList();
        if ((values.isEmpty() && !negated) || values.stream().anyMatch(value -> value < 0 || value > MAX_VALUE)) {
            throw new IllegalArgumentException("a pattern's values go from 1 to " + MAX_VALUE);
        }
    }

    public static CellCondition of(int value) {
        return new CellCondition(List.of(value), false);
    }

    static CellCondition parse(String text) {
        return switch (text) {
            case "?" -> ANYTHING;
            case "." -> EMPTY;
            case "*" -> ANY_VALUE;
            default -> {
                boolean negated = text.startsWith("!");
                List<String> parts = List.of(text.substring(negated ? 1 : 0).split("\\|", MAX_VALUE + 1));
                if (!parts.stream().allMatch(part -> part.matches("\\d{1,9}"))) {
                    throw new IllegalArgumentException(
                            "a pattern's cell is ?, a dot, *, or values as in 1, !1 or 1|2, but not " + Value.of(text));
                }
                yield new CellCondition(parts.stream().map(Integer::valueOf).toList(), negated);
            }
        };
    }

    /** {@link #ANYTHING} has no opposite, and stays as it is. */
    public CellCondition opposite() {
        return values.isEmpty() ? this : new CellCondition(values, !negated);
    }

    public boolean accepts(int value) {
        return values.contains(value) != negated;
    }

    public String text() {
        if (values.isEmpty()) {
            return "?";
        }
        if (values.equals(EMPTY.values)) {
            return negated ? "*" : ".";
        }
        return values.stream().map(String::valueOf).collect(Collectors.joining("|", negated ? "!" : "", ""));
    }
}
