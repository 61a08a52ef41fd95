package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Cell;
import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.Import;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.LayerDraft;
import dev.fermata.runtime.interchange.convert.Node;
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
 * Spreads the tiles of one layer over several of Fermata's. LDtk lets tiles share a cell, lie off the grid and have an
 * opacity each. Every tile goes to the lowest layer of its kind that is above all the tiles that it covers.
 */
final class TileStack {
    /** Far more than random offsets make. It also bounds the tiles that each new one is compared with. */
    private static final int MOST_PARTS = 4096;

    /**
     * One of the layers.
     *
     * @param shift from the grid of LDtk's layer, in pixels
     */
    record Part(Vec2 shift, TileLayer tiles) {}

    /** What the tiles of one layer have in common. */
    private record Kind(int shiftX, int shiftY, double opacity) {}

    private record Level(Kind kind, LayerDraft draft) {}

    private final Node layer;
    private final Import job;
    private final Definitions.Sheet sheet;
    private final int grid;
    private final List<Level> levels = new ArrayList<>();
    private final Map<Kind, NavigableSet<Integer>> byKind = new HashMap<>();

    /** The highest level of the tiles at each pixel, in squares of a tile's size, so that neighbours are near. */
    private final Map<Cell, Map<Cell, Integer>> tops = new HashMap<>();

    private TileStack(Node layer, Definitions.Sheet sheet, Import job) {
        this.layer = layer;
        this.sheet = sheet;
        this.job = job;
        grid = Definitions.cellSize(layer, "__gridSize");
    }

    /** Bottom first. A layer that could have tiles gives at least one part, to paint on. */
    static List<Part> split(Node layer, Definitions definitions, Import job) {
        List<Node> tiles = Stream.of("autoLayerTiles", "gridTiles")
                .flatMap(list -> layer.children(list).stream())
                .toList();
        if (tiles.isEmpty() && !layer.has("__tilesetDefUid")) {
            return List.of();
        }
        TileStack stack = new TileStack(layer, definitions.sheet(layer.whole("__tilesetDefUid"), layer), job);
        tiles.forEach(stack::add);
        if (tiles.isEmpty()) {
            stack.levelAbove(-1, new Kind(0, 0, 1));
        }
        return stack.parts(definitions.layer(layer).point("tilePivotX", "tilePivotY"));
    }

    private void add(Node tile) {
        Vec2 pixel = tile.pair("px");
        int x = (int) Math.floor(pixel.x());
        int y = (int) Math.floor(pixel.y());
        double opacity = Math.max(0, Math.min(tile.number("a", 1), 1));
        int level = levelAbove(highestUnder(x, y), new Kind(Math.floorMod(x, grid), Math.floorMod(y, grid), opacity));
        tops.computeIfAbsent(square(x, y), unused -> new HashMap<>()).put(new Cell(x, y), level);
        int flips = tile.whole("f", 0);
        int flags = ((flips & 1) == 0 ? 0 : TileCode.FLIP_X) | ((flips & 2) == 0 ? 0 : TileCode.FLIP_Y);
        LayerDraft draft = levels.get(level).draft();
        draft.set(Math.floorDiv(x, grid), Math.floorDiv(y, grid), draft.code(sheet.file(), id(tile), flags));
    }

    /** By its place in the image, which every version of LDtk writes. */
    private int id(Node tile) {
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
        NavigableSet<Integer> alike = byKind.computeIfAbsent(kind, unused -> new TreeSet<>());
        Integer found = alike.higher(covered);
        if (found != null) {
            return found;
        }
        if (levels.size() == MOST_PARTS) {
            throw layer.refusal("its stacked tiles would need more than " + MOST_PARTS + " layers");
        }
        alike.add(levels.size());
        levels.add(new Level(kind, new LayerDraft(job, layer)));
        return levels.size() - 1;
    }

    private Cell square(int x, int y) {
        int size = sheet.tileset().tileWidth();
        return new Cell(Math.floorDiv(x, size), Math.floorDiv(y, size));
    }

    /** A tile that isn't its cell's size hangs on the layer's pivot in LDtk, and on the bottom left corner here. */
    private List<Part> parts(Vec2 pivot) {
        int spare = grid - sheet.tileset().tileWidth();
        Vec2 hang = new Vec2(pivot.x(), pivot.y() - 1).times(spare);
        return levels.stream()
                .map(level -> new Part(
                        hang.plus(new Vec2(level.kind().shiftX(), level.kind().shiftY())),
                        level.draft()
                                .on(
                                        TileLayer.of(grid, grid),
                                        ImportProperties.tidy(level.kind().opacity() * LevelReader.opacity(layer)),
                                        Color.WHITE)
                                .withTileset(sheet.file())))
                .toList();
    }
}
