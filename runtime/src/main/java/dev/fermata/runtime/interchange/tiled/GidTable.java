package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** Maps the global tile ids (gids) of one map or template to tiles. */
final class GidTable {
    private static final long MAX_GID = 0xffffffffL;

    /**
     * A tileset that has been converted.
     *
     * @param file its path in the project
     * @param count the tiles of its sheet; all ids if that is unknown, and 0 for a set of images
     * @param anchor the point that its tile objects stand on, as fractions of their size
     */
    record ImportedTileset(String file, Tileset tileset, long count, Optional<Vec2> anchor) {}

    /** A tile with its {@link TileCode#FLAGS}. */
    record Tile(ImportedTileset source, TileInfo info, Sprite sprite, int flags) {}

    private final NavigableMap<Integer, ImportedTileset> byFirst;
    private final ConversionReport report;
    private final Map<Integer, Tile> found = new HashMap<>();

    GidTable(NavigableMap<Integer, ImportedTileset> byFirst, ConversionReport report) {
        this.byFirst = byFirst;
        this.report = report;
    }

    /** Converts an unsigned gid to its 32 bits. */
    static int bits(double gid, MapNode where) {
        if (!(gid >= 0 && gid <= MAX_GID && gid == (double) (long) gid)) {
            throw where.error("a tile's gid is a whole number from 0 to " + MAX_GID);
        }
        return (int) (long) gid;
    }

    static boolean isEmpty(int gid) {
        return (gid & ~TileCode.FLAGS) == 0;
    }

    Tile find(int gid, MapNode where) {
        return found.computeIfAbsent(gid, unused -> lookUp(gid, where));
    }

    private Tile lookUp(int gid, MapNode where) {
        int plain = gid & ~TileCode.FLAGS;
        Map.Entry<Integer, ImportedTileset> entry = byFirst.floorEntry(plain);
        if (entry == null || plain - entry.getKey() > TileCode.MAX_ID) {
            throw where.error("no tileset has the gid " + plain);
        }
        ImportedTileset source = entry.getValue();
        TileInfo info = source.tileset().info(plain - entry.getKey());
        if (info.id() >= source.count() && info.image().isEmpty()) {
            report.add(where, "a tile that " + source.file() + " doesn't have is kept, with no picture");
        }
        return new Tile(source, info, source.tileset().sprite(info.id()), gid & TileCode.FLAGS);
    }
}
