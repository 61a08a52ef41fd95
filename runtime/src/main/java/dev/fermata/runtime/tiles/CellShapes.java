package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The cells that the tools cover. */
public final class CellShapes {
    private CellShapes() {}

    /** With both ends, and one cell for each step along the longer way. */
    public static List<Cell> line(Cell from, Cell to) {
        int columns = to.column() - from.column();
        int rows = to.row() - from.row();
        int steps = Math.max(Math.abs(columns), Math.abs(rows));
        Stamp.requireFew(steps);
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> (double) step / Math.max(1, steps))
                .mapToObj(share -> from.plus((int) Math.round(columns * share), (int) Math.round(rows * share)))
                .toList();
    }

    public static List<Cell> rectangle(Area area) {
        Stamp.requireFew(area.size());
        return area.cells().toList();
    }

    /**
     * The cells that are joined to the start by their sides and hold the same tile. On open ground it stops at the
     * rectangle around the layer's tiles, or, if it starts outside that, at the edge of the view.
     */
    public static List<Cell> flood(Cells cells, Cell start, Area view) {
        Area bounds = cells.bounds()
                .filter(area -> area.contains(start.column(), start.row()))
                .orElse(view);
        int code = cells.get(start);
        List<Cell> found = new ArrayList<>(List.of(start));
        Set<Cell> seen = new HashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            Stamp.requireFew(found.size());
            Cell cell = found.get(i);
            for (Cell next : List.of(cell.plus(1, 0), cell.plus(-1, 0), cell.plus(0, 1), cell.plus(0, -1))) {
                if (bounds.contains(next.column(), next.row()) && cells.get(next) == code && seen.add(next)) {
                    found.add(next);
                }
            }
        }
        return found;
    }
}
