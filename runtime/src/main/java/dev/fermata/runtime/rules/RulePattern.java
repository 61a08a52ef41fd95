package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The square of cells that a rule looks at, around the cell that gets its tile.
 *
 * @param cells row by row
 */
public record RulePattern(int size, List<CellCondition> cells) {
    public static final int LARGEST = 9;

    private static final String SHAPE = "a pattern is a square of 1, 3, 5, 7 or 9 rows";

    public RulePattern {
        if (size % 2 != 1 || size > LARGEST || cells.size() != size * size) {
            throw new IllegalArgumentException(SHAPE);
        }
        cells = List.copyOf(cells);
    }

    /** The reverse of {@link #rows}. */
    public static RulePattern parse(List<String> rows) {
        List<CellCondition> cells = new ArrayList<>();
        for (String row : rows) {
            String[] words = row.strip().split("\\s+", LARGEST + 1);
            if (words.length != rows.size() || rows.size() > LARGEST) {
                throw new IllegalArgumentException(SHAPE);
            }
            Arrays.stream(words).map(CellCondition::parse).forEach(cells::add);
        }
        return new RulePattern(rows.size(), cells);
    }

    /** Makes a pattern from the condition at each distance from the middle. */
    public static RulePattern of(int size, Function<Cell, CellCondition> condition) {
        return new RulePattern(
                size,
                new Area(0, 0, 0, 0).grown(size / 2).cells().map(condition).toList());
    }

    public int radius() {
        return size / 2;
    }

    /** The condition at this distance from the middle. Beyond the square, anything will do. */
    public CellCondition at(Cell place) {
        return Math.max(Math.abs(place.column()), Math.abs(place.row())) > radius()
                ? CellCondition.ANYTHING
                : cells.get((place.row() + radius()) * size + place.column() + radius());
    }

    public RulePattern with(Cell place, CellCondition condition) {
        return of(size, each -> each.equals(place) ? condition : at(each));
    }

    public RulePattern resized(int newSize) {
        return of(newSize, this::at);
    }

    /** The pattern as it stands in a file. */
    public List<String> rows() {
        return IntStream.range(0, size)
                .mapToObj(row -> cells.subList(row * size, (row + 1) * size).stream()
                        .map(CellCondition::text)
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
