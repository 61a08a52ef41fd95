package dev.fermata.runtime.cells;

import dev.fermata.api.Cell;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.CompactValue;
import dev.fermata.runtime.value.DescribedBy;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable, sparse grid of {@link TileCode}s. Chunks are the leaves of a tree, and a change copies one chunk and
 * the path to it. Two versions share the rest, so comparing them costs only what differs.
 */
@DescribedBy(CellsType.class)
public final class Cells implements CompactValue {
    /** The number of cells along a chunk's side. */
    public static final int CHUNK = 16;

    /** The cells that can be used: about two million in each direction from the origin. */
    public static final Area RANGE =
            new Area(-CellTree.SIDE / 2, -CellTree.SIDE / 2, CellTree.SIDE / 2 - 1, CellTree.SIDE / 2 - 1);

    public static final Cells EMPTY = new Cells(CellTree.EMPTY);

    /** Is called once for each visited cell. */
    public interface Visitor {
        void visit(int column, int row, int code);
    }

    /** The most chunks in a scene: three full layers of 2,300 by 2,300 cells, or about 70 MB in memory. */
    public static final int MAX_CHUNKS = 1 << 16;

    private final CellTree root;

    private Cells(CellTree root) {
        this.root = root;
    }

    public int get(int column, int row) {
        return RANGE.contains(column, row) ? root.chunkAt(column, row)[CellTree.inChunk(column, row)] : TileCode.EMPTY;
    }

    public int get(Cell cell) {
        return get(cell.column(), cell.row());
    }

    /** A cell out of {@link #RANGE} is refused with a {@link BadValue}. */
    public Cells with(Cell cell, int code) {
        return get(cell) == code
                ? this
                : builder().set(cell.column(), cell.row(), code).build();
    }

    /** Starts a batch of changes, which is faster than many calls of {@link #with}. */
    public Builder builder() {
        return new Builder(this);
    }

    /** How many cells aren't empty. */
    public long count() {
        return root.count();
    }

    /** The smallest area that contains all non-empty cells. */
    public Optional<Area> bounds() {
        return Optional.ofNullable(root.bounds());
    }

    @Override
    public Fields toFields() {
        return CellsType.rows(chunks(), root);
    }

    @Override
    public long hash() {
        return root.hash();
    }

    /** A hash of the chunks whose tiles may overlap the area. It is 0 if there are none. */
    public long hash(Area area) {
        return root.hash(area);
    }

    /** Visits the non-empty cells of the area, chunk by chunk. */
    public void forEach(Area area, Visitor visitor) {
        root.forEach(area, visitor);
    }

    /** Visits the cells that differ in the other grid, passing the exclusive-or of the two codes. */
    public void differences(Cells other, Visitor visitor) {
        root.differences(other.root, visitor);
    }

    /** The top left cells of the chunks that aren't empty, row by row. */
    public List<Cell> chunks() {
        List<Cell> corners = new ArrayList<>();
        root.collectChunks(corners);
        corners.sort(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));
        return corners;
    }

    /** The cells of the chunk with this top left cell. */
    public static Area areaOf(Cell chunk) {
        return Area.between(chunk, chunk.plus(CHUNK - 1, CHUNK - 1));
    }

    /** Throws a {@link BadValue} if the count is over {@link #MAX_CHUNKS}. */
    public static void requireChunkLimit(long count) {
        Limits.require(count, MAX_CHUNKS, "chunks of 16 by 16 cells with tiles");
    }

    /** Compares 64-bit hashes instead of cells, as the checksum does. */
    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Cells other && hash() == other.hash() && count() == other.count();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash());
    }

    @Override
    public String toString() {
        return count() + " tiles";
    }

    /** A chunk's top left cell as a map key. A record's default hash collides for many multiples of sixteen. */
    private record Corner(int column, int row) {
        static Corner of(int column, int row) {
            return new Corner(column & -CHUNK, row & -CHUNK);
        }

        boolean isOf(int cellColumn, int cellRow) {
            return column == (cellColumn & -CHUNK) && row == (cellRow & -CHUNK);
        }

        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof Corner other && isOf(other.column, other.row);
        }

        @Override
        public int hashCode() {
            return (int) Hashes.mix(((long) column << Integer.SIZE) + row);
        }
    }

    /** Changes a copy of a grid in place. */
    public static final class Builder {
        private final Map<Corner, int[]> chunks = new HashMap<>();
        private Cells base;

        /** The chunk of the last change, which the next one is usually in too. */
        private @Nullable Corner last;

        private int[] lastCodes = CellTree.EMPTY.codes();

        private Builder(Cells base) {
            this.base = base;
        }

        public int get(int column, int row) {
            int[] codes = last != null && last.isOf(column, row) ? lastCodes : chunks.get(Corner.of(column, row));
            return codes == null ? base.get(column, row) : codes[CellTree.inChunk(column, row)];
        }

        /** A cell out of {@link #RANGE} is refused with a {@link BadValue}. */
        public Builder set(int column, int row, int code) {
            if (!RANGE.contains(column, row)) {
                throw new BadValue(
                        "cell " + column + "," + row + " is more than " + RANGE.right() + " from the origin");
            }
            if (last == null || !last.isOf(column, row)) {
                last = Corner.of(column, row);
                lastCodes = chunks.computeIfAbsent(
                        last,
                        corner ->
                                base.root.chunkAt(corner.column(), corner.row()).clone());
                requireChunkLimit(chunks.size());
            }
            lastCodes[CellTree.inChunk(column, row)] = code;
            return this;
        }

        public Cells build() {
            chunks.forEach((corner, codes) ->
                    base = new Cells(base.root.withChunk(new Cell(corner.column(), corner.row()), codes)));
            chunks.clear();
            last = null;
            return base;
        }
    }
}
