package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Cells;
import java.util.Arrays;
import java.util.List;

/** The tiles that rules have chosen for the cells of one chunk, in the order of those cells. */
final class ChunkTiles {
    /** A tile takes four numbers: its rule and column, its code, and its shift each way. */
    private static final int STRIDE = 4;

    private final Cell corner;

    /** The number of tiles before each row, and at the end the number of all. */
    private final int[] rowStarts = new int[Cells.CHUNK + 1];

    private int[] tiles = new int[0];
    private int count;

    ChunkTiles(Cell corner) {
        this.corner = corner;
    }

    int count() {
        return count;
    }

    void add(int rule, int column, int code, int shiftX, int shiftY) {
        if (count * STRIDE == tiles.length) {
            tiles = Arrays.copyOf(tiles, tiles.length + Math.max(64 * STRIDE, tiles.length / 2 / STRIDE * STRIDE));
        }
        int at = STRIDE * count++;
        tiles[at] = rule * Cells.CHUNK + column - corner.column();
        tiles[at + 1] = code;
        tiles[at + 2] = shiftX;
        tiles[at + 3] = shiftY;
    }

    void endRow(int row) {
        rowStarts[row - corner.row() + 1] = count;
    }

    /**
     * Visits the tiles from back to front: the last rule's first, and each rule's row by row across all the chunks.
     *
     * @param chunks row by row
     */
    static void inDrawOrder(List<ChunkTiles> chunks, RuleSet set, TileSource.Visitor visitor) {
        int[] next = new int[set.rules().size()];
        for (ChunkTiles chunk : chunks) {
            for (int tile = 0; tile < chunk.count; tile++) {
                next[chunk.ruleOf(tile)]++;
            }
        }
        int total = 0;
        for (int rule = next.length - 1; rule >= 0; rule--) {
            total += next[rule];
            next[rule] = total - next[rule];
        }
        // A counting sort. Each entry holds the chunk's index, the row and the tile's index.
        long[] sorted = new long[total];
        for (int first = 0, end = 0; first < chunks.size(); first = end) {
            while (end < chunks.size()
                    && chunks.get(end).corner.row() == chunks.get(first).corner.row()) {
                end++;
            }
            for (int row = 0; row < Cells.CHUNK; row++) {
                for (int index = first; index < end; index++) {
                    ChunkTiles chunk = chunks.get(index);
                    for (int tile = chunk.rowStarts[row]; tile < chunk.rowStarts[row + 1]; tile++) {
                        sorted[next[chunk.ruleOf(tile)]++] =
                                ((long) index << Integer.SIZE) + (long) tile * Cells.CHUNK + row;
                    }
                }
            }
        }
        for (long entry : sorted) {
            chunks.get((int) (entry >> Integer.SIZE))
                    .visit((int) entry / Cells.CHUNK, (int) entry % Cells.CHUNK, set, visitor);
        }
    }

    private int ruleOf(int tile) {
        return tiles[tile * STRIDE] / Cells.CHUNK;
    }

    private void visit(int tile, int row, RuleSet set, TileSource.Visitor visitor) {
        int at = tile * STRIDE;
        visitor.visit(
                corner.column() + tiles[at] % Cells.CHUNK,
                corner.row() + row,
                tiles[at + 1],
                tiles[at + 2],
                tiles[at + 3],
                set.rules().get(ruleOf(tile)).opacity());
    }
}
