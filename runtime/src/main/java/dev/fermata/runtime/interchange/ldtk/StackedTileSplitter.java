package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Cell;
import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.TileLayerBuilder;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Splits one LDtk layer into several tile layers, since LDtk lets tiles share a cell, lie off the grid and have their
 * own opacity. Each tile goes to the lowest layer of its kind that is above all the tiles that it covers.
 */
final class StackedTileSplitter {
    /** This is far more than random offsets need. It also bounds how many tiles each new one is compared with. */
    private static final int MAX_PARTS = 4096;

    /**
     * One of the resulting layers.
     *
     * @param shift from the grid of LDtk's layer, in pixels
     */
    record Part(Vec2 shift, TileLayer tiles) {}

    /** What the tiles of one layer have in common. */
    private record Kind(int shiftX, int shiftY, double opacity) {}

    private record Level(Kind kind, TileLayerBuilder builder) {}

    private final MapNode layer;
    private final ImportJob job;
    private final Definitions.Sheet sheet;
    private final int grid;
    private final List<Level> levels = new ArrayList<>();
    private final Map<Kind, NavigableSet<Integer>> byKind = new HashMap<>();

    /** The highest level used at each pixel position, bucketed in tile-sized squares to find neighbours quickly. */
    private final Map<Cell, Map<Cell, Integer>> tops = new HashMap<>();

    private StackedTileSplitter(MapNode layer, Definitions.Sheet sheet, ImportJob job) {
        this.layer = layer;
        this.sheet = sheet;
        this.job = job;
        grid = Definitions.cellSize(layer, "__gridSize");
    }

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
        StackedTileSplitter splitter =
                new StackedTileSplitter(layer, definitions.sheet(layer.integer("__tilesetDefUid"), layer), job);
        tiles.forEach(splitter::add);
        if (tiles.isEmpty()) {
            splitter.levelAbove(-1, new Kind(0, 0, 1));
        }
        return splitter.parts(definitions.layer(layer).point("tilePivotX", "tilePivotY"));
    }

    private void add(MapNode tile) {
        Vec2 pixel = tile.pair("px");
        int x = (int) Math.floor(pixel.x());
        int y = (int) Math.floor(pixel.y());
        double opacity = Math.max(0, Math.min(tile.number("a", 1), 1));
        int level = levelAbove(highestUnder(x, y), new Kind(Math.floorMod(x, grid), Math.floorMod(y, grid), opacity));
        tops.computeIfAbsent(square(x, y), unused -> new HashMap<>()).put(new Cell(x, y), level);
        int flips = tile.integer("f", 0);
        int flags = ((flips & 1) == 0 ? 0 : TileCode.FLIP_X) | ((flips & 2) == 0 ? 0 : TileCode.FLIP_Y);
        TileLayerBuilder builder = levels.get(level).builder();
        builder.set(Math.floorDiv(x, grid), Math.floorDiv(y, grid), builder.code(sheet.file(), id(tile), flags));
    }

    /** Computes a tile's id from its position in the image, which every version of LDtk writes. */
    private int id(MapNode tile) {
        Tileset tileset = sheet.tileset();
        Vec2 source = tile.pair("src");
        double pitch = tileset.tileWidth() + tileset.spacing();
        return (int) (Math.floor((source.y() - tileset.margin()) / pitch) * tileset.columns()
                + Math.floor((source.x() - tileset.margin()) / pitch));
    }

    private int highestUnder(int x, int y) {
        int size = sheet.tileset().tileWidth();
        Cell square = square(x, y);
        int highest = -1;
        for (int near = 0; near < 9; near++) {
            for (Map.Entry<Cell, Integer> top : tops.getOrDefault(square.plus(near % 3 - 1, near / 3 - 1), Map.of())
                    .entrySet()) {
                if (Math.abs(top.getKey().column() - x) < size
                        && Math.abs(top.getKey().row() - y) < size) {
                    highest = Math.max(highest, top.getValue());
                }
            }
        }
        return highest;
    }

    private int levelAbove(int covered, Kind kind) {
        NavigableSet<Integer> sameKind = byKind.computeIfAbsent(kind, unused -> new TreeSet<>());
        Integer found = sameKind.higher(covered);
        if (found != null) {
            return found;
        }
        if (levels.size() == MAX_PARTS) {
            throw layer.error("its stacked tiles would need more than " + MAX_PARTS + " layers");
        }
        sameKind.add(levels.size());
        levels.add(new Level(kind, new TileLayerBuilder(job, layer)));
        return levels.size() - 1;
    }

    private Cell square(int x, int y) {
        int size = sheet.tileset().tileWidth();
        return new Cell(Math.floorDiv(x, size), Math.floorDiv(y, size));
    }

    /** LDtk aligns a tile that isn't its cell's size by the layer's pivot, and Fermata by the bottom left corner. */
    private List<Part> parts(Vec2 pivot) {
        int sizeDifference = grid - sheet.tileset().tileWidth();
        Vec2 pivotShift = new Vec2(pivot.x(), pivot.y() - 1).times(sizeDifference);
        return levels.stream()
                .map(level -> new Part(
                        pivotShift.plus(
                                new Vec2(level.kind().shiftX(), level.kind().shiftY())),
                        level.builder()
                                .build(
                                        TileLayer.of(grid, grid),
                                        ImportProperties.denoise(level.kind().opacity() * LevelReader.opacity(layer)),
                                        Color.WHITE)
                                .withTileset(sheet.file())))
                .toList();
    }
}
