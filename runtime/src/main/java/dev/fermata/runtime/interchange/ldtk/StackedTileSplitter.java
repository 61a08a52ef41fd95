package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.TileLayerBuilder;
import dev.fermata.runtime.interchange.convert.TileStacker;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits the tiles that one LDtk layer stores into several tile layers, as a {@link TileStacker} spreads them. */
final class StackedTileSplitter {
    /**
     * One of the resulting layers.
     *
     * @param shift from the grid of LDtk's layer, in pixels
     */
    record Part(Vec2 shift, TileLayer tiles) {}

    private StackedTileSplitter() {}

    /**
     * Returns the parts from the bottom up. A layer with a tileset gives at least one, so that it can be painted on.
     */
    static List<Part> split(MapNode layer, Definitions definitions, ImportJob job) {
        List<MapNode> tiles = Stream.of("autoLayerTiles", "gridTiles")
                .flatMap(list -> layer.children(list).stream())
                .toList();
        if (tiles.isEmpty() && !layer.has("__tilesetDefUid")) {
            return List.of();
        }
        Definitions.Sheet sheet = definitions.sheet(layer.integer("__tilesetDefUid"), layer);
        int size = Definitions.cellSize(layer, "__gridSize");
        TileLayer grid = TileLayer.of(size, size);
        TileStacker stacker = new TileStacker(
                grid, sheet.tileset().tileWidth(), sheet.tileset().tileHeight());
        List<TileLayerBuilder> builders = new ArrayList<>(List.of(new TileLayerBuilder(job, layer)));
        for (MapNode node : tiles) {
            StoredTile tile = StoredTile.of(node, sheet.tileset());
            int index = layer.checked(() -> stacker.add(tile.x(), tile.y(), tile.opacity()));
            if (index == builders.size()) {
                builders.add(new TileLayerBuilder(job, layer));
            }
            builders.get(index).set(Math.floorDiv(tile.x(), size), Math.floorDiv(tile.y(), size), tile.code());
        }
        Vec2 pivotShift = pivotShift(definitions.layer(layer), size, sheet.tileset());
        return IntStream.range(0, builders.size())
                .mapToObj(index -> {
                    TileStacker.Kind kind = tiles.isEmpty()
                            ? new TileStacker.Kind(0, 0, 1)
                            : stacker.kinds().get(index);
                    double opacity = Coordinates.denoise(kind.opacity() * LevelReader.opacity(layer));
                    return new Part(
                            pivotShift.plus(new Vec2(kind.shiftX(), kind.shiftY())),
                            builders.get(index)
                                    .build(grid, opacity, Color.WHITE)
                                    .withTileset(sheet.file()));
                })
                .toList();
    }

    /** LDtk aligns a tile that isn't its cell's size by the layer's pivot, and Fermata by the bottom left corner. */
    static Vec2 pivotShift(MapNode definition, int cellSize, Tileset tileset) {
        Vec2 pivot = definition.point("tilePivotX", "tilePivotY");
        return new Vec2(pivot.x(), pivot.y() - 1).times(cellSize - tileset.tileWidth());
    }
}
