package dev.fermata.runtime.world;

import dev.fermata.api.Color;
import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An unbounded grid of tiles. Its offset is its entity's position, and its parallax that entity's.
 *
 * @param hexSide the length of a hexagon's two straight sides, along the staggered axis
 * @param drawOrder which way tiles that overlap are drawn on an orthogonal layer
 * @param tilesets files, relative to the project; a cell names one by its place in this list
 * @param order higher is drawn later, so on top
 * @param solid false lets everything through, whatever the tilesets say
 * @param layer the collision layer, which works like a collider's
 */
public record TileLayer(
        Layout layout,

        @Hint(row = "Cell size", min = 1, max = TileLayer.LARGEST_CELL)
        int width,

        @Hint(row = "Cell size", min = 1, max = TileLayer.LARGEST_CELL)
        int height,

        @Hint(when = "layout=staggered|hexagonal") Stagger stagger,

        @Hint(min = 0, max = TileLayer.LARGEST_CELL, when = "layout=hexagonal")
        int hexSide,

        @Hint(label = "Tiles drawn", when = "layout=orthogonal")
        DrawOrder drawOrder,

        @Hint(asset = Hint.Asset.TILESET) List<String> tilesets,
        @Hint(min = 0, max = 1) double opacity,
        Color tint,
        @Hint(label = "Draw order") int order,
        boolean solid,
        @Hint(min = 0, max = 10, when = "solid=true") double friction,
        @Hint(names = Hint.Name.LAYER, when = "solid=true") String layer,
        Cells rows)
        implements Component {
    /** The largest width or height of a cell, in pixels. */
    public static final int LARGEST_CELL = 4096;

    /** The shape of the cells. */
    public enum Layout {
        ORTHOGONAL,
        ISOMETRIC,
        STAGGERED,
        HEXAGONAL
    }

    /** Which rows are shifted right by half a cell, or which columns down. */
    public enum Stagger {
        ODD_ROWS,
        EVEN_ROWS,
        ODD_COLUMNS,
        EVEN_COLUMNS
    }

    /** The direction within a row, followed by the direction from row to row. */
    public enum DrawOrder {
        RIGHT_DOWN,
        RIGHT_UP,
        LEFT_DOWN,
        LEFT_UP
    }

    public TileLayer {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("width and height must be 1 or more");
        }
        tilesets = List.copyOf(tilesets);
    }

    /** Orthogonal, solid and empty. */
    public static TileLayer of(int width, int height) {
        return new TileLayer(
                Layout.ORTHOGONAL,
                width,
                height,
                Stagger.ODD_ROWS,
                0,
                DrawOrder.RIGHT_DOWN,
                List.of(),
                1,
                Color.WHITE,
                0,
                true,
                0.4,
                "default",
                Cells.EMPTY);
    }

    public TileLayer withRows(Cells rows) {
        return new TileLayer(
                layout, width, height, stagger, hexSide, drawOrder, tilesets, opacity, tint, order, solid, friction,
                layer, rows);
    }

    /** Returns a layer with this tileset appended to its list, unless the list has it already. */
    public TileLayer withTileset(String file) {
        return tilesets.contains(file)
                ? this
                : withTilesets(Stream.concat(tilesets.stream(), Stream.of(file)).toList());
    }

    /** Returns the file of a cell's tileset, or empty if the cell is empty or its index is outside the list. */
    public Optional<String> tilesetOf(int code) {
        int index = TileCode.tileset(code);
        return index >= 0 && index < tilesets.size() ? Optional.of(tilesets.get(index)) : Optional.empty();
    }

    /** The cells keep their codes, and so refer to the new list. */
    public TileLayer withTilesets(List<String> tilesets) {
        return new TileLayer(
                layout, width, height, stagger, hexSide, drawOrder, tilesets, opacity, tint, order, solid, friction,
                layer, rows);
    }

    public TileLayer withOpacity(double opacity) {
        return new TileLayer(
                layout, width, height, stagger, hexSide, drawOrder, tilesets, opacity, tint, order, solid, friction,
                layer, rows);
    }
}
