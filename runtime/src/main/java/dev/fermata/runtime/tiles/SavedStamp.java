package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.api.Hint;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.world.TileLayer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A stamp that is kept with the project.
 *
 * @param variations of which each use takes one. Each is rows of tiles, as in {@code "4 5 . 1:9h"}.
 * @param random whether its tiles are painted one at a time, at random
 */
public record SavedStamp(
        String name,
        @Hint(asset = Hint.Asset.TILESET) List<String> tilesets,
        List<List<String>> variations,
        boolean random) {
    /** The most columns or rows. */
    public static final int LARGEST = 64;

    private static final int MAX_VARIATIONS = 16;
    private static final int MAX_NAME = 100;

    private static final String SIZE = "a saved stamp is at most " + LARGEST + " by " + LARGEST + " tiles";

    public SavedStamp {
        if (name.isBlank() || name.length() > MAX_NAME) {
            throw new IllegalArgumentException("a stamp needs a name of 1 to " + MAX_NAME + " characters");
        }
        if (variations.isEmpty() || variations.size() > MAX_VARIATIONS) {
            throw new IllegalArgumentException("a stamp has 1 to " + MAX_VARIATIONS + " variations");
        }
        tilesets = List.copyOf(tilesets);
        variations = variations.stream().map(List::copyOf).toList();
        for (List<String> rows : variations) {
            parse(rows, tilesets);
        }
    }

    /** Throws {@link IllegalArgumentException} past a limit. */
    public static SavedStamp of(String name, List<Stamp> variations, boolean random) {
        List<String> tilesets = variations.stream()
                .flatMap(stamp -> stamp.codes().values().stream()
                        .filter(code -> code != TileCode.EMPTY)
                        .map(code -> stamp.tilesets().get(TileCode.tileset(code))))
                .distinct()
                .toList();
        return new SavedStamp(
                name,
                tilesets,
                variations.stream().map(stamp -> rowsOf(stamp, tilesets)).toList(),
                random);
    }

    public List<Stamp> stamps() {
        return variations.stream().map(rows -> parse(rows, tilesets)).toList();
    }

    private static List<String> rowsOf(Stamp stamp, List<String> tilesets) {
        Area bounds = stamp.bounds();
        if (Math.max(bounds.width(), bounds.height()) > LARGEST) {
            throw new IllegalArgumentException(SIZE);
        }
        Cells cells = stamp.on(TileLayer.of(1, 1).withTilesets(tilesets)).rows();
        return IntStream.rangeClosed(bounds.top(), bounds.bottom())
                .mapToObj(row -> IntStream.rangeClosed(bounds.left(), bounds.right())
                        .mapToObj(column -> TileCode.text(cells.get(column, row)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static Stamp parse(List<String> rows, List<String> tilesets) {
        Map<Cell, Integer> codes = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            String[] words = rows.get(row).strip().split("\\s+", LARGEST + 1);
            if (Math.max(words.length, rows.size()) > LARGEST) {
                throw new IllegalArgumentException(SIZE);
            }
            for (int column = 0; column < words.length; column++) {
                int code = TileCode.parse(words[column]);
                if (TileCode.tileset(code) >= tilesets.size()) {
                    throw new IllegalArgumentException(
                            "the tile " + words[column] + " is from a tileset that the stamp doesn't list");
                }
                if (code != TileCode.EMPTY) {
                    codes.put(new Cell(column, row), code);
                }
            }
        }
        if (codes.isEmpty()) {
            throw new IllegalArgumentException("a stamp needs a tile in each variation");
        }
        return new Stamp(codes, tilesets);
    }
}
