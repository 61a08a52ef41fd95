package dev.fermata.editor.palette;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.engine.Trigger;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a {@link TilePalette} shows, and the block of it that is chosen. */
public interface PaletteModel {
    Trigger changed();

    /** It is empty if there is no tileset, or its file can't be read. */
    Optional<TilesetLayout> layout();

    Optional<Area> chosenArea();

    void choose(Area block);

    /** The chosen cells, which needn't fill the chosen area. */
    default Set<Cell> chosenCells() {
        return chosenArea().stream().flatMap(Area::cells).collect(Collectors.toSet());
    }

    /** Adds a block to the choice, or removes it if all of it is chosen. */
    default void toggle(Area block) {
        choose(block);
    }

    /** The cells that are chosen after {@link #toggle}, row by row. */
    default List<Cell> toggled(Area block) {
        Set<Cell> cells = new HashSet<>(chosenCells());
        if (!cells.addAll(block.cells().toList())) {
            block.cells().forEach(cells::remove);
        }
        return cells.stream()
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
                .toList();
    }

    /** Moves the choice by a tile, or only its bottom right corner. If nothing is chosen, it chooses the first tile. */
    default void moveChoice(Vec2 direction, boolean resize) {
        layout().ifPresent(shown -> choose(chosenArea()
                .map(area -> {
                    Cell from = resize ? new Cell(area.right(), area.bottom()) : area.corner();
                    Cell to = shown.nearest(from.plus((int) direction.x(), (int) direction.y()));
                    return Area.between(resize ? area.corner() : to, to);
                })
                .orElse(new Area(0, 0, 0, 0))));
    }
}
