package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.tiles.Tileset;

/** A tile as an LDtk layer stores it, at a pixel position. Its code is of the first tileset. */
record StoredTile(int x, int y, int code, double opacity) {
    static StoredTile of(MapNode tile, Tileset tileset) {
        Vec2 pixel = tile.pair("px");
        int flips = tile.integer("f", 0);
        int flags = ((flips & 1) == 0 ? 0 : TileCode.FLIP_X) | ((flips & 2) == 0 ? 0 : TileCode.FLIP_Y);
        return new StoredTile(
                (int) Math.floor(pixel.x()),
                (int) Math.floor(pixel.y()),
                tile.checked(() -> TileCode.of(0, id(tile, tileset), flags)),
                Math.max(0, Math.min(tile.number("a", 1), 1)));
    }

    /** Computes a tile's id from its position in the image, which every version of LDtk writes. */
    private static int id(MapNode tile, Tileset tileset) {
        Vec2 source = tile.pair("src");
        double pitch = tileset.tileWidth() + tileset.spacing();
        return (int) (Math.floor((source.y() - tileset.margin()) / pitch) * tileset.columns()
                + Math.floor((source.x() - tileset.margin()) / pitch));
    }
}
