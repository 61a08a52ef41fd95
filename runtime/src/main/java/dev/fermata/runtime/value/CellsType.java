package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Cell;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringTokenizer;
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
        Map<String, Value> rows = new LinkedHashMap<>();
        Map<Integer, String> texts = new HashMap<>();
        for (Cell corner : cells.chunks()) {
            int[] codes = cells.chunkAt(corner.column(), corner.row());
            for (int row = corner.row(); row < corner.row() + Cells.CHUNK; row++) {
                StringBuilder line = new StringBuilder();
                for (int column = corner.column(); column < corner.column() + Cells.CHUNK; column++) {
                    line.append(texts.computeIfAbsent(codes[Cells.inChunk(column, row)], CellsType::padded));
                }
                rows.put(corner.column() + "," + row, Value.of(line.substring(1)));
            }
        }
        return Fields.of(rows);
    }

    /** With the space before it. */
    private static String padded(int code) {
        String tile = TileCode.text(code);
        return (tile.length() < 2 ? "  " : " ") + tile;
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
        StringTokenizer tiles = new StringTokenizer(text);
        for (int column = Integer.parseInt(place.group(1)); tiles.hasMoreTokens(); column++) {
            int code = TileCode.parse(tiles.nextToken());
            if (code != TileCode.EMPTY && cells.get(column, row) != TileCode.EMPTY) {
                throw new BadValue("another row has a tile in cell " + column + "," + row + " too");
            }
            if (code != TileCode.EMPTY) {
                cells.set(column, row, code);
            }
        }
        return cells;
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
