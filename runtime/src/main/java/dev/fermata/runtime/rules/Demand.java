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
public record Demand(List<Integer> values, boolean negated) {
    /** The highest value. Values count from 1. */
    public static final int MAX_VALUE = 999;

    public static final Demand ANYTHING = new Demand(List.of(), true);
    public static final Demand EMPTY = new Demand(List.of(0), false);
    public static final Demand ANY_VALUE = EMPTY.opposite();

    public Demand {
        values = values.stream().distinct().sorted().toList();
        if ((values.isEmpty() && !negated) || values.stream().anyMatch(value -> value < 0 || value > MAX_VALUE)) {
            throw new IllegalArgumentException("a pattern's values go from 1 to " + MAX_VALUE);
        }
    }

    public static Demand of(int value) {
        return new Demand(List.of(value), false);
    }

    static Demand parse(String text) {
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
                yield new Demand(parts.stream().map(Integer::valueOf).toList(), negated);
            }
        };
    }

    /** {@link #ANYTHING} has no opposite, and stays as it is. */
    public Demand opposite() {
        return values.isEmpty() ? this : new Demand(values, !negated);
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
