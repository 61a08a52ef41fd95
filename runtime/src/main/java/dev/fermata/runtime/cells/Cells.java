package dev.fermata.runtime.cells;

import dev.fermata.api.Cell;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.CompactValue;
import dev.fermata.runtime.value.DescribedBy;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.Limits;
import java.util.ArrayList;
import java.util.Arrays;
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

    /** The number of levels above the chunks. Each branch has four by four children. */
    private static final int DEPTH = 9;

    private static final int SIDE = CHUNK << (2 * DEPTH);

    /** The cells that can be used: about two million in each direction from the origin. */
    public static final Area RANGE = new Area(-SIDE / 2, -SIDE / 2, SIDE / 2 - 1, SIDE / 2 - 1);

    private static final Node EMPTY_NODE = new Node(new Node[0], new int[CHUNK * CHUNK], 0, 0, null);

    public static final Cells EMPTY = new Cells(EMPTY_NODE);

    /** Is called once for each visited cell. */
    public interface Visitor {
        void visit(int column, int row, int code);
    }

    /** A branch has children, and a chunk has codes. The hash is a sum over the cells below. */
    @SuppressWarnings("ArrayRecordComponent") // Compared by identity only, and nobody changes the arrays.
    private record Node(
            Node[] children,
            int[] codes,
            long hash,
            long count,
            @Nullable Area bounds) {
        Node child(int index) {
            return children.length == 0 ? EMPTY_NODE : children[index];
        }
    }

    /** The most chunks in a scene: three full layers of 2,300 by 2,300 cells, or about 70 MB in memory. */
    public static final int MAX_CHUNKS = 1 << 16;

    private final Node root;

    private Cells(Node root) {
        this.root = root;
    }

    public int get(int column, int row) {
        return RANGE.contains(column, row) ? chunkAt(column, row)[inChunk(column, row)] : TileCode.EMPTY;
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
        return root.count;
    }

    /** The smallest area that contains all non-empty cells. */
    public Optional<Area> bounds() {
        return Optional.ofNullable(root.bounds);
    }

    @Override
    public Fields toFields() {
        return CellsType.rows(this);
    }

    @Override
    public long hash() {
        return root.hash;
    }

    /** A hash of the chunks whose tiles may overlap the area. It is 0 if there are none. */
    public long hash(Area area) {
        return hash(root, area);
    }

    /** Visits the non-empty cells of the area, chunk by chunk. */
    public void forEach(Area area, Visitor visitor) {
        visit(root, area, visitor);
    }

    /** Visits the cells that differ in the other grid, passing the exclusive-or of the two codes. */
    public void differences(Cells other, Visitor visitor) {
        compare(root, other.root, RANGE.left(), RANGE.top(), SIDE, visitor);
    }

    /** The top left cells of the chunks that aren't empty, row by row. */
    public List<Cell> chunks() {
        List<Cell> corners = new ArrayList<>();
        collect(root, corners);
        corners.sort(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));
        return corners;
    }

    /** The top left cell of the chunk that a cell is in. */
    public static Cell chunkOf(int column, int row) {
        return new Cell(column & -CHUNK, row & -CHUNK);
    }

    /** Throws a {@link BadValue} if the count is over {@link #MAX_CHUNKS}. */
    public static void requireChunkLimit(long count) {
        Limits.require(count, MAX_CHUNKS, "chunks of 16 by 16 cells with tiles");
    }

    int[] chunkAt(int column, int row) {
        Node node = root;
        for (int side = SIDE; side > CHUNK; side /= 4) {
            node = node.child(branch(column, row, side));
        }
        return node.codes;
    }

    private static int branch(int column, int row, int side) {
        int shift = Integer.numberOfTrailingZeros(side / 4);
        return (((row - RANGE.top()) >> shift) & 3) * 4 + (((column - RANGE.left()) >> shift) & 3);
    }

    static int inChunk(int column, int row) {
        return (row & (CHUNK - 1)) * CHUNK + (column & (CHUNK - 1));
    }

    private static long hash(Node node, Area area) {
        Area shared =
                node.bounds == null ? null : node.bounds.intersection(area).orElse(null);
        if (shared == null || node.children.length == 0 || shared.equals(node.bounds)) {
            return shared == null ? 0 : node.hash;
        }
        long sum = 0;
        for (Node child : node.children) {
            sum += child == EMPTY_NODE ? 0 : hash(child, area);
        }
        return sum;
    }

    private static void visit(Node node, Area area, Visitor visitor) {
        Area shared =
                node.bounds == null ? null : node.bounds.intersection(area).orElse(null);
        if (shared == null || node.children.length > 0) {
            for (int i = 0; shared != null && i < node.children.length; i++) {
                visit(node.children[i], area, visitor);
            }
            return;
        }
        for (int row = shared.top(); row <= shared.bottom(); row++) {
            for (int column = shared.left(); column <= shared.right(); column++) {
                if (node.codes[inChunk(column, row)] != TileCode.EMPTY) {
                    visitor.visit(column, row, node.codes[inChunk(column, row)]);
                }
            }
        }
    }

    private static void compare(Node a, Node b, int left, int top, int side, Visitor visitor) {
        for (int i = 0; a != b && side > CHUNK && i < 16; i++) {
            compare(a.child(i), b.child(i), left + i % 4 * side / 4, top + i / 4 * side / 4, side / 4, visitor);
        }
        for (int i = 0; a != b && side == CHUNK && i < CHUNK * CHUNK; i++) {
            if (a.codes[i] != b.codes[i]) {
                visitor.visit(left + i % CHUNK, top + i / CHUNK, a.codes[i] ^ b.codes[i]);
            }
        }
    }

    private static void collect(Node node, List<Cell> corners) {
        if (node.bounds != null && node.children.length == 0) {
            corners.add(chunkOf(node.bounds.left(), node.bounds.top()));
        }
        Arrays.stream(node.children).forEach(child -> collect(child, corners));
    }

    private static Node put(Node node, int side, Cell corner, int[] codes) {
        if (side == CHUNK) {
            return chunk(corner, codes);
        }
        Node[] children = Arrays.copyOf(node.children, 16);
        if (node.children.length == 0) {
            Arrays.fill(children, EMPTY_NODE);
        }
        int index = branch(corner.column(), corner.row(), side);
        children[index] = put(children[index], side / 4, corner, codes);
        long hash = 0;
        long count = 0;
        Area bounds = null;
        for (Node child : children) {
            hash += child.hash;
            count += child.count;
            bounds = child.bounds == null ? bounds : bounds == null ? child.bounds : bounds.union(child.bounds);
        }
        return count == 0 ? EMPTY_NODE : new Node(children, EMPTY_NODE.codes, hash, count, bounds);
    }

    private static Node chunk(Cell corner, int[] codes) {
        long salt = Hashes.of(corner.column(), corner.row());
        long hash = 0;
        int count = 0;
        int columns = 0;
        int rows = 0;
        for (int i = 0; i < codes.length; i++) {
            if (codes[i] != TileCode.EMPTY) {
                hash += Hashes.mix(salt + ((long) i << Integer.SIZE) + Integer.toUnsignedLong(codes[i]));
                count++;
                columns |= 1 << (i % CHUNK);
                rows |= 1 << (i / CHUNK);
            }
        }
        Area bounds = Area.between(
                corner.plus(Integer.numberOfTrailingZeros(columns), Integer.numberOfTrailingZeros(rows)),
                corner.plus(31 - Integer.numberOfLeadingZeros(columns), 31 - Integer.numberOfLeadingZeros(rows)));
        return count == 0 ? EMPTY_NODE : new Node(EMPTY_NODE.children, codes, hash, count, bounds);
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

        private int[] lastCodes = EMPTY_NODE.codes;

        private Builder(Cells base) {
            this.base = base;
        }

        public int get(int column, int row) {
            int[] codes = last != null && last.isOf(column, row) ? lastCodes : chunks.get(Corner.of(column, row));
            return codes == null ? base.get(column, row) : codes[inChunk(column, row)];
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
                        corner -> base.chunkAt(corner.column(), corner.row()).clone());
                requireChunkLimit(chunks.size());
            }
            lastCodes[inChunk(column, row)] = code;
            return this;
        }

        public Cells build() {
            chunks.forEach((corner, codes) ->
                    base = new Cells(put(base.root, SIDE, new Cell(corner.column(), corner.row()), codes)));
            chunks.clear();
            last = null;
            return base;
        }
    }
}
