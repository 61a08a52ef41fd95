package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** Finds the tiles behind the global ids of one map or template. */
final class Gids {
    private static final long LARGEST = 0xffffffffL;

    /**
     * A tileset that has been converted.
     *
     * @param file its path in the project
     * @param count the tiles of its sheet; all ids if that is unknown, and 0 for a set of images
     * @param anchor the point that its tile objects stand on, in shares of their size
     */
    record Source(String file, Tileset tileset, long count, Optional<Vec2> anchor) {}

    /** A tile with its {@link TileCode#FLAGS}. */
    record Found(Source source, TileInfo info, Sprite sprite, int flags) {}

    private final NavigableMap<Integer, Source> byFirst;
    private final ConversionReport report;
    private final Map<Integer, Found> found = new HashMap<>();

    Gids(NavigableMap<Integer, Source> byFirst, ConversionReport report) {
        this.byFirst = byFirst;
        this.report = report;
    }

    /** The 32 bits of an unsigned id. */
    static int bits(double gid, Node where) {
        if (!(gid >= 0 && gid <= LARGEST && gid == (double) (long) gid)) {
            throw where.refusal("a tile's gid is a whole number from 0 to " + LARGEST);
        }
        return (int) (long) gid;
    }

    static boolean isEmpty(int gid) {
        return (gid & ~TileCode.FLAGS) == 0;
    }

    Found find(int gid, Node where) {
        return found.computeIfAbsent(gid, unused -> lookUp(gid, where));
    }

    private Found lookUp(int gid, Node where) {
        int plain = gid & ~TileCode.FLAGS;
        Map.Entry<Integer, Source> entry = byFirst.floorEntry(plain);
        if (entry == null || plain - entry.getKey() > TileCode.MAX_ID) {
            throw where.refusal("no tileset has the gid " + plain);
        }
        Source source = entry.getValue();
        TileInfo info = source.tileset().info(plain - entry.getKey());
        if (info.id() >= source.count() && info.image().isEmpty()) {
            report.add(where, "a tile that " + source.file() + " doesn't have is kept, with no picture");
        }
        return new Found(source, info, source.tileset().sprite(info.id()), gid & TileCode.FLAGS);
    }
}
