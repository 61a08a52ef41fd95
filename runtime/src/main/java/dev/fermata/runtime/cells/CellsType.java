package dev.fermata.runtime.cells;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Cell;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.CompactType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonSchema;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Describes {@link Cells}. In a file they are rows of text, each keyed by the column and row of its first cell. Rows of
 * any start and length are read. Every row of each used chunk is written, so that lines are unique and edits far apart
 * merge.
 */
public record CellsType() implements CompactType {
    private static final Pattern START = Pattern.compile("(-?\\d{1,8}), ?(-?\\d{1,8})");

    static Fields rows(List<Cell> corners, CellTree root) {
        String[] starts = new String[corners.size() * Cells.CHUNK];
        Value[] rows = new Value[starts.length];
        StringBuilder line = new StringBuilder();
        int next = 0;
        for (Cell corner : corners) {
            int[] codes = root.chunkAt(corner.column(), corner.row());
            for (int row = 0; row < Cells.CHUNK; row++) {
                line.setLength(0);
                for (int column = 0; column < Cells.CHUNK; column++) {
                    appendPadded(line, codes[CellTree.inChunk(column, row)]);
                }
                starts[next] = corner.column() + "," + (corner.row() + row);
                rows[next++] = Value.of(line.substring(1));
            }
        }
        return Fields.of(Arrays.asList(starts), Arrays.asList(rows));
    }

    /** Appends a space and the code, padded to two characters. */
    private static void appendPadded(StringBuilder line, int code) {
        int start = line.append(' ').length();
        TileCode.append(line, code);
        if (line.length() == start + 1) {
            line.insert(start, ' ');
        }
    }

    @Override
    public Value check(Value value) {
        if (value instanceof Cells) {
            return value;
        }
        Cells.Builder cells = Cells.EMPTY.builder();
        AnyType.fieldsOf(value)
                .forEach((start, row) -> BadValue.under(start, () -> read(start, TextType.of(row), cells)));
        return cells.build();
    }

    private static Cells.Builder read(String start, String text, Cells.Builder cells) {
        Matcher position = START.matcher(start);
        if (!position.matches()) {
            throw new BadValue("a row goes under its first cell's column and row, such as \"0,3\"");
        }
        int row = Integer.parseInt(position.group(2));
        int column = Integer.parseInt(position.group(1));
        for (int from = 0, to = 0; to <= text.length(); to++) {
            if (to == text.length() || isBlank(text.charAt(to))) {
                if (to > from) {
                    put(cells, column++, row, TileCode.parse(text, from, to));
                }
                from = to + 1;
            }
        }
        return cells;
    }

    private static boolean isBlank(char each) {
        return each <= ' ' && " \t\n\r\f".indexOf(each) >= 0;
    }

    private static void put(Cells.Builder cells, int column, int row, int code) {
        if (code != TileCode.EMPTY) {
            if (cells.get(column, row) != TileCode.EMPTY) {
                throw new BadValue("another row has a tile in cell " + column + "," + row + " too");
            }
            cells.set(column, row, code);
        }
    }

    @Override
    public Fields jsonSchema() {
        return JsonSchema.map(JsonSchema.type("string"));
    }

    @Override
    public Value blank() {
        return Cells.EMPTY;
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return (Cells) requireNonNull(java);
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        return value;
    }
}
