package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The cells that the tools cover. */
public final class CellShapes {
    private CellShapes() {}

    /** Returns a line that includes both ends, with one cell for each step along the longer axis. */
    public static List<Cell> line(Cell from, Cell to) {
        int columns = to.column() - from.column();
        int rows = to.row() - from.row();
        int steps = Math.max(Math.abs(columns), Math.abs(rows));
        Stamp.checkCellLimit(steps);
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> (double) step / Math.max(1, steps))
                .mapToObj(
                        fraction -> from.plus((int) Math.round(columns * fraction), (int) Math.round(rows * fraction)))
                .toList();
    }

    public static List<Cell> rectangle(Area area) {
        Stamp.checkCellLimit(area.size());
        return area.cells().toList();
    }

    /**
     * Flood-fills the cells that hold the start's tile and connect to it by their sides. The fill stays within the
     * bounds of the layer's tiles, or within the view if it starts outside those.
     */
    public static List<Cell> flood(Cells cells, Cell start, Area view) {
        Area bounds = cells.bounds()
                .filter(area -> area.contains(start.column(), start.row()))
                .orElse(view);
        int code = cells.get(start);
        List<Cell> found = new ArrayList<>(List.of(start));
        Set<Cell> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            Stamp.checkCellLimit(found.size());
            Cell cell = found.get(i);
            for (Cell next : List.of(cell.plus(1, 0), cell.plus(-1, 0), cell.plus(0, 1), cell.plus(0, -1))) {
                if (bounds.contains(next.column(), next.row()) && cells.get(next) == code && seen.add(next)) {
                    found.add(next);
                }
            }
        }
        return found;
    }

    /** All cells that hold the start's tile, however it is flipped. Empty cells count within the bounds of the tiles. */
    public static List<Cell> same(Cells cells, Cell start) {
        int tile = cells.get(start) & ~TileCode.FLAGS;
        if (tile == TileCode.EMPTY) {
            return cells.bounds().map(CellShapes::rectangle).orElse(List.of()).stream()
                    .filter(cell -> cells.get(cell) == TileCode.EMPTY)
                    .toList();
        }
        List<Cell> found = new ArrayList<>();
        cells.forEach(Cells.RANGE, (column, row, code) -> {
            if ((code & ~TileCode.FLAGS) == tile) {
                found.add(new Cell(column, row));
                Stamp.checkCellLimit(found.size());
            }
        });
        return found;
    }
}
