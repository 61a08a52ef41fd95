package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.TileLayer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * How a map's cells and objects lie on Tiled's screen.
 *
 * @param grid an empty layer with the map's layout
 * @param rows the map's height, by which Tiled moves an isometric map right
 */
public record Projection(TileLayer grid, int rows) {
    static Projection of(MapNode map) {
        int width = map.integer("tilewidth");
        int height = map.integer("tileheight");
        int side = map.integer("hexsidelength", 0);
        if (Math.min(width, height) < 1
                || side < 0
                || Math.max(Math.max(width, height), side) > TileLayer.LARGEST_CELL) {
            throw map.error("a cell's sides go from 1 to " + TileLayer.LARGEST_CELL + " pixels");
        }
        boolean even = map.text("staggerindex", "odd").equals("even");
        TileLayer.Stagger stagger = map.text("staggeraxis", "y").equals("x")
                ? even ? TileLayer.Stagger.EVEN_COLUMNS : TileLayer.Stagger.ODD_COLUMNS
                : even ? TileLayer.Stagger.EVEN_ROWS : TileLayer.Stagger.ODD_ROWS;
        TileLayer defaults = Components.TILES.initial();
        TileLayer grid = new TileLayer(
                choice(map, "orientation", TileLayer.Layout.values()),
                width,
                height,
                stagger,
                side,
                choice(map, "renderorder", TileLayer.DrawOrder.values()),
                List.of(),
                defaults.opacity(),
                defaults.tint(),
                defaults.order(),
                defaults.solid(),
                defaults.friction(),
                defaults.layer(),
                Cells.EMPTY);
        return new Projection(grid, map.integer("height", 0));
    }

    /** Tiled's name for a layout or a draw order. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isIsometric() {
        return grid.layout() == TileLayer.Layout.ISOMETRIC;
    }

    /** Where a tile layer's origin, and an object at 0, 0, are on the screen. */
    public Vec2 origin() {
        return new Vec2(isIsometric() ? Math.floor((double) rows * grid.width() / 2) : 0, 0);
    }

    /** The rectangle around the cells of a map with this many columns. */
    Rect bounds(int columns) {
        Rect cells = new Grid(grid).around(new Area(0, 0, Math.max(1, columns) - 1, Math.max(1, rows) - 1));
        return Rect.between(Vec2.ZERO, new Vec2(cells.right(), cells.bottom()).plus(origin()));
    }

    /** Converts object coordinates to screen coordinates. On an isometric map both axes count in cell heights. */
    public Matrix toScreen() {
        double across = grid.width() / 2.0 / grid.height();
        return isIsometric() ? new Matrix(across, 0.5, -across, 0.5, 0, 0) : Matrix.IDENTITY;
    }

    /** The anchor of a tile object whose tileset names none, as fractions of its size. */
    public Vec2 defaultAnchor() {
        return new Vec2(isIsometric() ? 0.5 : 0, 1);
    }

    /** Reads an enum field. The first choice is the default. */
    private static <T extends Enum<T>> T choice(MapNode map, String name, T[] choices) {
        String given = map.text(name, word(choices[0]));
        return Arrays.stream(choices)
                .filter(choice -> word(choice).equals(given))
                .findFirst()
                .orElseThrow(() -> map.expected(
                        name,
                        Arrays.stream(choices).map(Projection::word).collect(Collectors.joining(" or ")),
                        map.value(name)));
    }
}
