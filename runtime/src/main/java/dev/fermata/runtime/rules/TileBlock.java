package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One tile or several that a rule places together. As text it is {@code 12}, or {@code 4 5 / . 9h} for two rows.
 *
 * @param codes the {@link TileCode}s, row by row
 */
public record TileBlock(int width, List<Integer> codes) {
    /** The most columns or rows. */
    public static final int LARGEST = 8;

    private static final String SHAPE =
            "a block of tiles has rows of one length, and is at most " + LARGEST + " by " + LARGEST;

    public TileBlock {
        if (width < 1
                || width > LARGEST
                || codes.isEmpty()
                || codes.size() % width != 0
                || codes.size() > width * LARGEST) {
            throw new IllegalArgumentException(SHAPE);
        }
        if (codes.stream().anyMatch(code -> TileCode.tileset(code) > 0)) {
            throw new IllegalArgumentException("a rule's tiles are all from the one tileset that its file names");
        }
        codes = List.copyOf(codes);
    }

    /** Makes a block from the id of the tile in each cell of an area, where there is one. */
    public static TileBlock of(Area area, Function<Cell, Optional<Integer>> id) {
        if (Math.max(area.width(), area.height()) > LARGEST) {
            throw new IllegalArgumentException(SHAPE);
        }
        return new TileBlock(
                area.width(),
                area.cells()
                        .map(cell -> id.apply(cell)
                                .map(tile -> TileCode.of(0, tile, 0))
                                .orElse(TileCode.EMPTY))
                        .toList());
    }

    /** The reverse of {@link #text}. */
    public static TileBlock parse(String text) {
        List<List<Integer>> rows = Arrays.stream(text.split("/", LARGEST + 1))
                .map(row -> Arrays.stream(row.strip().split("\\s+", LARGEST + 1))
                        .map(TileCode::parse)
                        .toList())
                .toList();
        if (rows.stream().anyMatch(row -> row.size() != rows.get(0).size())) {
            throw new IllegalArgumentException(SHAPE);
        }
        return new TileBlock(
                rows.get(0).size(), rows.stream().flatMap(List::stream).toList());
    }

    public int height() {
        return codes.size() / width;
    }

    public int at(int column, int row) {
        return codes.get(row * width + column);
    }

    public String text() {
        return IntStream.range(0, height())
                .mapToObj(row -> codes.subList(row * width, (row + 1) * width).stream()
                        .map(TileCode::text)
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" / "));
    }
}
