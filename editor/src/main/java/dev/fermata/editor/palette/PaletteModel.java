package dev.fermata.editor.palette;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.engine.Trigger;
import java.util.Optional;

/** What a {@link TilePalette} shows, and the block of it that is chosen. */
public interface PaletteModel {
    Trigger changed();

    /** It is empty if there is no tileset, or its file can't be read. */
    Optional<TilesetLayout> layout();

    Optional<Area> chosenArea();

    void choose(Area block);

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
