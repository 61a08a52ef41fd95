package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Writes the cells of a tile layer. */
final class TileLayerWriter {
    private final MapGrid mapGrid;
    private final TilesetTable tilesets;
    private final ObjectWriter objects;
    private final ConversionReport report;

    TileLayerWriter(MapGrid mapGrid, TilesetTable tilesets, ObjectWriter objects, ConversionReport report) {
        this.mapGrid = mapGrid;
        this.tilesets = tilesets;
        this.objects = objects;
        this.report = report;
    }

    Vec2 offset(FlattenedEntity flattened) {
        return mapGrid.fits(flattened) ? mapGrid.offset(flattened) : Vec2.ZERO;
    }

    /** The layer's type and content. */
    Fields write(FlattenedEntity flattened) {
        TileLayer layer = flattened.entity().getOrInitial(Components.TILES);
        TileLayer defaults = Components.TILES.initial();
        if (!layer.solid()
                || layer.friction() != defaults.friction()
                || !layer.layer().equals(defaults.layer())) {
            report.add(flattened.entity(), "a tile layer's \"solid\", \"friction\" and \"layer\" are left out");
        }
        if (!mapGrid.fits(flattened)) {
            report.add(
                    flattened.entity(), "a layer that is turned, scaled or on another grid is written as tile objects");
            return LayerWriter.objectGroup(asObjects(layer, flattened.toWorld()));
        }
        if (layer.drawOrder() != mapGrid.projection().grid().drawOrder()) {
            report.add(flattened.entity(), "a layer's own draw order gives way to the map's");
        }
        IntUnaryOperator gids = tilesets.gids(layer);
        Fields fields = Fields.of("type", Value.of("tilelayer")).withAll(size(mapGrid.area()));
        if (!mapGrid.infinite()) {
            return fields.with("data", data(layer.rows(), mapGrid.area(), gids));
        }
        return fields.with(
                "chunks", Value.Items.of(layer.rows().chunks().stream().map(corner -> {
                    Area chunk = Cells.areaOf(corner);
                    return Coordinates.point(new Vec2(corner.column(), corner.row()))
                            .withAll(size(chunk))
                            .with("data", data(layer.rows(), chunk, gids));
                })));
    }

    private static Fields size(Area area) {
        return Fields.of("width", Value.of(area.width())).with("height", Value.of(area.height()));
    }

    private static Value data(Cells cells, Area area, IntUnaryOperator gids) {
        Value[] data = new Value[(int) area.size()];
        Arrays.fill(data, Value.of(0));
        cells.forEach(
                area,
                (column, row, code) -> data[(row - area.top()) * area.width() + column - area.left()] =
                        Value.of(Integer.toUnsignedLong(gids.applyAsInt(code))));
        return new Value.Items(Arrays.asList(data));
    }

    /** Writes the cells as tile objects from the top row down, as overlapping tiles are usually drawn. */
    private List<Value> asObjects(TileLayer layer, Matrix toWorld) {
        Grid grid = new Grid(layer);
        List<Cell> cells = new ArrayList<>();
        layer.rows().forEach(Cells.RANGE, (column, row, code) -> cells.add(new Cell(column, row)));
        cells.sort(Comparator.<Cell>comparingDouble(
                        cell -> grid.box(cell.column(), cell.row()).y())
                .thenComparingInt(Cell::column));
        List<Value> written = new ArrayList<>();
        for (Cell cell : cells) {
            int code = layer.rows().get(cell);
            layer.tilesetOf(code).ifPresent(file -> {
                TilesetTable.Tile tile = tilesets.ofCell(file, TileCode.id(code));
                Rect box = grid.box(cell.column(), cell.row());
                Rect pixels = Rect.between(Vec2.ZERO, tile.size());
                Matrix placement = grid.placement(code, pixels, tile.offset().plus(new Vec2(box.x(), box.bottom())));
                written.add(objects.ofCell(
                        tile, toWorld.times(placement).times(Matrix.of(Coordinates.at(pixels.center())))));
            });
        }
        return written;
    }
}
