package dev.fermata.runtime.pathfinding;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.report.BadInput;

/** The costs of an area's cells in one array, with a blocked border, so that a search needs no test for edges. */
final class CostField {
    /** The most cells that a search may cover, as in a square of 2,048. They take 25 MB. */
    static final int MAX_CELLS = 2100 * 2100;

    final Lattice lattice;
    final int width;
    final short[] costs;

    private final Area area;
    private final Area box;
    private final CellCosts ofTiles;

    /** How many cells have each cost. */
    private final int[] counts = new int[CellCosts.HIGHEST + 1];

    private Cells cells;

    CostField(Lattice lattice, Area area, Cells cells, CellCosts ofTiles) {
        this.lattice = lattice;
        this.area = area;
        this.cells = cells;
        this.ofTiles = ofTiles;
        box = lattice.around(area);
        if (box.size() > MAX_CELLS) {
            throw new BadInput("the layer, the start and the goal span " + area.width() + " by " + area.height()
                    + " cells, which is too many to search for a path");
        }
        width = box.width();
        costs = new short[(int) box.size()];
        short empty = (short) ofTiles.of(TileCode.EMPTY);
        for (int row = area.top(); row <= area.bottom(); row++) {
            for (int column = area.left(); column <= area.right(); column++) {
                costs[indexOf(column, row)] = empty;
            }
        }
        counts[empty] = (int) area.size();
        cells.forEach(area, this::set);
    }

    /** Takes up the cells that differ from those that it has. */
    void update(Cells next) {
        cells.differences(next, (column, row, unused) -> {
            if (area.contains(column, row)) {
                set(column, row, next.get(column, row));
            }
        });
        cells = next;
    }

    /** No open cell costs less. */
    int lowestCost() {
        int cost = 1;
        while (cost < CellCosts.NORMAL && counts[cost] == 0) {
            cost++;
        }
        return cost;
    }

    int indexOf(int column, int row) {
        return (lattice.y(column, row) - box.top()) * width + lattice.x(column, row) - box.left();
    }

    Cell cellAt(int index) {
        return lattice.cell(box.left() + index % width, box.top() + index / width);
    }

    private void set(int column, int row, int code) {
        int index = indexOf(column, row);
        int cost = ofTiles.of(code);
        counts[costs[index]]--;
        counts[cost]++;
        costs[index] = (short) cost;
    }
}
