package dev.fermata.runtime.cells;

import static dev.fermata.runtime.cells.Cells.CHUNK;

import dev.fermata.api.Cell;
import dev.fermata.runtime.value.Hashes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the tree behind {@link Cells}. A branch has four by four children, and a leaf has the codes of one chunk.
 *
 * @param hash a sum over the cells below
 * @param bounds around the cells that aren't empty; null if there are none
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by identity only, and nobody changes the arrays.
record CellTree(
        CellTree[] children,
        int[] codes,
        long hash,
        long count,
        @Nullable Area bounds) {
    /** The number of levels above the chunks. */
    private static final int DEPTH = 9;

    private static final int CHILDREN = 16;

    /** The number of cells along the root's side. */
    static final int SIDE = CHUNK << (2 * DEPTH);

    /** The root's first column and row. */
    private static final int ORIGIN = -SIDE / 2;

    /** Stands for any node without tiles, at every level. */
    static final CellTree EMPTY = new CellTree(new CellTree[0], new int[CHUNK * CHUNK], 0, 0, null);

    /** A cell's index among the codes of its chunk. */
    static int inChunk(int column, int row) {
        return (row & (CHUNK - 1)) * CHUNK + (column & (CHUNK - 1));
    }

    /** The codes of the chunk that a cell is in. This node must be the root. */
    int[] chunkAt(int column, int row) {
        CellTree node = this;
        for (int side = SIDE; side > CHUNK; side /= 4) {
            node = node.child(branch(column, row, side));
        }
        return node.codes;
    }

    /** Returns a root in which one chunk has these codes. It takes the array over. */
    CellTree withChunk(Cell corner, int[] chunk) {
        return withChunk(SIDE, corner, chunk);
    }

    long hash(Area area) {
        Area shared = boundsIn(area);
        if (shared == null) {
            return 0;
        }
        if (isLeaf() || shared.equals(bounds)) {
            return hash;
        }
        long sum = 0;
        for (CellTree child : children) {
            sum += child == EMPTY ? 0 : child.hash(area);
        }
        return sum;
    }

    void forEach(Area area, Cells.Visitor visitor) {
        Area shared = boundsIn(area);
        if (shared == null) {
            return;
        }
        if (!isLeaf()) {
            for (CellTree child : children) {
                child.forEach(area, visitor);
            }
            return;
        }
        for (int row = shared.top(); row <= shared.bottom(); row++) {
            for (int column = shared.left(); column <= shared.right(); column++) {
                int code = codes[inChunk(column, row)];
                if (code != TileCode.EMPTY) {
                    visitor.visit(column, row, code);
                }
            }
        }
    }

    /** Both nodes must be roots. */
    void differences(CellTree other, Cells.Visitor visitor) {
        compare(this, other, ORIGIN, ORIGIN, SIDE, visitor);
    }

    /** Adds the top left cell of each chunk below this node. */
    void collectChunks(List<Cell> corners) {
        if (bounds != null && isLeaf()) {
            corners.add(new Cell(bounds.left() & -CHUNK, bounds.top() & -CHUNK));
        }
        for (CellTree child : children) {
            child.collectChunks(corners);
        }
    }

    private boolean isLeaf() {
        return children.length == 0;
    }

    private CellTree child(int index) {
        return isLeaf() ? EMPTY : children[index];
    }

    private @Nullable Area boundsIn(Area area) {
        return bounds == null ? null : bounds.intersection(area).orElse(null);
    }

    private CellTree withChunk(int side, Cell corner, int[] chunk) {
        if (side == CHUNK) {
            return leaf(corner, chunk);
        }
        CellTree[] changed = new CellTree[CHILDREN];
        Arrays.setAll(changed, this::child);
        int index = branch(corner.column(), corner.row(), side);
        changed[index] = changed[index].withChunk(side / 4, corner, chunk);
        return parentOf(changed);
    }

    /** The index of the child that has a cell, in a node with this many cells along its side. */
    private static int branch(int column, int row, int side) {
        int shift = Integer.numberOfTrailingZeros(side / 4);
        return (((row - ORIGIN) >> shift) & 3) * 4 + (((column - ORIGIN) >> shift) & 3);
    }

    private static void compare(CellTree a, CellTree b, int left, int top, int side, Cells.Visitor visitor) {
        if (a == b) {
            return;
        }
        if (side > CHUNK) {
            int step = side / 4;
            for (int i = 0; i < CHILDREN; i++) {
                compare(a.child(i), b.child(i), left + i % 4 * step, top + i / 4 * step, step, visitor);
            }
            return;
        }
        for (int i = 0; i < CHUNK * CHUNK; i++) {
            if (a.codes[i] != b.codes[i]) {
                visitor.visit(left + i % CHUNK, top + i / CHUNK, a.codes[i] ^ b.codes[i]);
            }
        }
    }

    private static CellTree parentOf(CellTree[] children) {
        long hash = 0;
        long count = 0;
        Area bounds = null;
        for (CellTree child : children) {
            hash += child.hash;
            count += child.count;
            if (child.bounds != null) {
                bounds = bounds == null ? child.bounds : bounds.union(child.bounds);
            }
        }
        return count == 0 ? EMPTY : new CellTree(children, EMPTY.codes, hash, count, bounds);
    }

    private static CellTree leaf(Cell corner, int[] codes) {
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
        return count == 0 ? EMPTY : new CellTree(EMPTY.children, codes, hash, count, bounds);
    }
}
