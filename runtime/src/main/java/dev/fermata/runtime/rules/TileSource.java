package dev.fermata.runtime.rules;

import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.world.TileLayer;
import java.util.Optional;

/** Tiles to draw: those that a layer stores, or those that its rules choose. */
public interface TileSource {
    /** Receives one tile, with the pixels by which it is shifted from its cell. */
    interface Visitor {
        void visit(int column, int row, int code, int shiftX, int shiftY, double opacity);
    }

    /** A layer without cells, which has the grid, the tint, and the tilesets that the codes refer to. */
    TileLayer blank();

    /** Everything but the cells that decides the tiles. Sources with equal styles and hashes give the same tiles. */
    Object style();

    /** An area that includes every cell with tiles. */
    Optional<Area> bounds();

    /** The most pixels by which a tile is shifted. */
    double reach();

    /** A hash of the cells that decide an area's tiles. It is 0 only if there are none. */
    long hash(Area area);

    /** Visits the tiles of the area, and maybe some around it, from back to front. */
    void inDrawOrder(Area area, Visitor visitor);
}
