package dev.fermata.runtime.render;

import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.rules.TileSource;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.world.TileLayer;
import java.util.Optional;

/**
 * The tiles in a layer's own cells.
 *
 * @param hidden the index of a tileset whose tiles aren't drawn, or -1
 */
record StoredTiles(TileLayer layer, int hidden) implements TileSource {
    /** All of the layer's tiles. */
    StoredTiles(TileLayer layer) {
        this(layer, -1);
    }

    @Override
    public TileLayer blank() {
        return layer.withRows(Cells.EMPTY);
    }

    @Override
    public Object style() {
        return new StoredTiles(blank(), hidden);
    }

    @Override
    public Optional<Area> bounds() {
        return hidden == 0 && layer.tilesets().size() == 1
                ? Optional.empty()
                : layer.rows().bounds();
    }

    @Override
    public double reach() {
        return 0;
    }

    @Override
    public long hash(Area area) {
        return layer.rows().hash(area);
    }

    @Override
    public void inDrawOrder(Area area, Visitor visitor) {
        int[] codes = new int[(int) area.size()];
        layer.rows()
                .forEach(
                        area,
                        (column, row, code) -> codes[(row - area.top()) * area.width() + column - area.left()] = code);
        new Grid(layer).inDrawOrder(area, (column, row) -> {
            int code = codes[(row - area.top()) * area.width() + column - area.left()];
            if (code != TileCode.EMPTY && TileCode.tileset(code) != hidden) {
                visitor.visit(column, row, code, 0, 0, 1);
            }
        });
    }
}
