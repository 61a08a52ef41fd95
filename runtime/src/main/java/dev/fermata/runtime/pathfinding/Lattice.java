package dev.fermata.runtime.pathfinding;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.world.TileLayer;
import java.util.stream.IntStream;

/**
 * Gives the cells of any layout coordinates in which each cell has its neighbours at the same offsets. Staggered diamonds
 * become an isometric grid. Hexagons become that grid too, where one of the two diagonals is an ordinary step.
 */
record Lattice(TileLayer.Layout layout, TileLayer.Stagger stagger) {
    boolean isHexagonal() {
        return layout == TileLayer.Layout.HEXAGONAL;
    }

    int x(int column, int row) {
        return isStaggered() ? (line(column, row) + halfSteps(column, row)) >> 1 : column;
    }

    int y(int column, int row) {
        return isStaggered() ? (line(column, row) - halfSteps(column, row)) >> 1 : row;
    }

    Cell cell(int x, int y) {
        if (!isStaggered()) {
            return new Cell(x, y);
        }
        int along = (x - y + (shiftsOdd() ? 0 : 1)) >> 1;
        return shiftsColumns() ? new Cell(x + y, along) : new Cell(along, x + y);
    }

    /** The coordinates that the area's cells have, with at least one more on each side. */
    Area around(Area area) {
        return IntStream.of(area.left(), area.right())
                .boxed()
                .flatMap(column -> IntStream.of(area.top(), area.bottom())
                        .mapToObj(row -> new Area(x(column, row), y(column, row), x(column, row), y(column, row))))
                .reduce(Area::union)
                .orElseThrow()
                .grown(isStaggered() ? 2 : 1);
    }

    /** The row, or the column if columns are staggered. */
    private int line(int column, int row) {
        return shiftsColumns() ? column : row;
    }

    /** The position along that line in half cells. It is odd if the line's number is. */
    private int halfSteps(int column, int row) {
        int odd = line(column, row) & 1;
        return 2 * (shiftsColumns() ? row : column) + (shiftsOdd() ? odd : -odd);
    }

    private boolean isStaggered() {
        return layout == TileLayer.Layout.STAGGERED || isHexagonal();
    }

    private boolean shiftsColumns() {
        return stagger == TileLayer.Stagger.ODD_COLUMNS || stagger == TileLayer.Stagger.EVEN_COLUMNS;
    }

    private boolean shiftsOdd() {
        return stagger == TileLayer.Stagger.ODD_ROWS || stagger == TileLayer.Stagger.ODD_COLUMNS;
    }
}
