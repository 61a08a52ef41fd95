package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Cell;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A grid of tiles. In a file it is rows of text, each under the column and row of its first cell. Any start and length
 * is read. Every row of every chunk in use is written, so no two lines are alike, and edits far apart merge.
 */
public record CellsType() implements ValueType {
    private static final Pattern START = Pattern.compile("(-?\\d{1,8}), ?(-?\\d{1,8})");

    static Fields rows(Cells cells) {
        List<Cell> corners = cells.chunks();
        String[] starts = new String[corners.size() * Cells.CHUNK];
        Value[] rows = new Value[starts.length];
        StringBuilder line = new StringBuilder();
        int next = 0;
        for (Cell corner : corners) {
            int[] codes = cells.chunkAt(corner.column(), corner.row());
            for (int row = 0; row < Cells.CHUNK; row++) {
                line.setLength(0);
                for (int column = 0; column < Cells.CHUNK; column++) {
                    appendPadded(line, codes[Cells.inChunk(column, row)]);
                }
                starts[next] = corner.column() + "," + (corner.row() + row);
                rows[next++] = Value.of(line.substring(1));
            }
        }
        return new Fields(starts, rows);
    }

    /** With a space before it, and another if it is a single character. */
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
        Matcher place = START.matcher(start);
        if (!place.matches()) {
            throw new BadValue("a row goes under its first cell's column and row, such as \"0,3\"");
        }
        int row = Integer.parseInt(place.group(2));
        int column = Integer.parseInt(place.group(1));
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
