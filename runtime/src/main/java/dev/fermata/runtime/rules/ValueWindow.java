package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import java.util.Arrays;
import java.util.Optional;

/** The values of a chunk, and of the cells around it that a pattern can reach. */
final class ValueWindow {
    static final int MARGIN = RulePattern.LARGEST / 2;
    static final int SIDE = Cells.CHUNK + 2 * MARGIN;

    /** Row by row. */
    final int[] values = new int[SIDE * SIDE];

    private final Area area;

    /** Only tiles of the tileset at this index of their layer's list are values. */
    ValueWindow(Cells cells, int tileset, Optional<Area> level, Cell chunk) {
        area = areaOf(chunk);
        level.ifPresent(inside -> Arrays.setAll(
                values,
                i -> inside.contains(area.left() + i % SIDE, area.top() + i / SIDE) ? 0 : CompiledRule.OUTSIDE));
        cells.forEach(area, (column, row, code) -> {
            int id = TileCode.id(code);
            if (TileCode.tileset(code) == tileset && id > 0 && id <= CellCondition.MAX_VALUE) {
                values[placeOf(column, row)] = id;
            }
        });
    }

    static Area areaOf(Cell chunk) {
        return Cells.areaOf(chunk).grown(MARGIN);
    }

    int placeOf(int column, int row) {
        return (row - area.top()) * SIDE + column - area.left();
    }

    /** Whether the square around a place has any value. */
    boolean hasValueNear(int place, int radius) {
        for (int row = -radius; row <= radius; row++) {
            for (int column = -radius; column <= radius; column++) {
                if (values[place + row * SIDE + column] != 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
