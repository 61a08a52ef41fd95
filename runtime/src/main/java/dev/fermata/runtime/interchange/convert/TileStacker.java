package dev.fermata.runtime.interchange.convert;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Spreads tiles over plain layers, although they may share a cell, lie off the grid and have their own opacity. Each
 * tile goes to the lowest layer of its kind that is above all the tiles that it covers.
 */
public final class TileStacker {
    /** This is far more than random offsets need. It also bounds how many tiles each new one is compared with. */
    private static final int MAX_LAYERS = 4096;

    /** What the tiles of one layer have in common. The shift is from the grid, in pixels. */
    public record Kind(int shiftX, int shiftY, double opacity) {}

    /** The highest layer that has a tile at a pixel position, in a linked list. */
    private static final class Top {
        final long x;
        final long y;
        final @Nullable Top next;
        int layer;

        Top(long x, long y, @Nullable Top next) {
            this.x = x;
            this.y = y;
            this.next = next;
        }
    }

    private final TileLayer grid;
    private final int tileWidth;
    private final int tileHeight;
    private final List<Kind> kinds = new ArrayList<>();
    private final Map<Kind, NavigableSet<Integer>> byKind = new HashMap<>();

    /** The tops are bucketed in tile-sized squares, to find neighbours quickly. */
    private final Map<Long, Top> tops = new HashMap<>();

    public TileStacker(TileLayer grid, int tileWidth, int tileHeight) {
        this.grid = grid;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
    }

    /** The kind of each layer, from the bottom up. */
    public List<Kind> kinds() {
        return Collections.unmodifiableList(kinds);
    }

    /**
     * Returns the index of the layer for the next tile, which is at this pixel position. Too many layers are refused with
     * a {@link BadValue}.
     */
    public int add(long x, long y, double opacity) {
        Kind kind = new Kind(Math.floorMod(x, grid.width()), Math.floorMod(y, grid.height()), opacity);
        int layer = layerAbove(highestUnder(x, y), kind);
        Top top = tops.get(square(x, y));
        while (top != null && (top.x != x || top.y != y)) {
            top = top.next;
        }
        if (top == null) {
            top = new Top(x, y, tops.get(square(x, y)));
            tops.put(square(x, y), top);
        }
        top.layer = layer;
        return layer;
    }

    private int highestUnder(long x, long y) {
        int highest = -1;
        for (int near = 0; near < 9; near++) {
            long square = square(x + (near % 3 - 1L) * tileWidth, y + (near / 3 - 1L) * tileHeight);
            for (Top top = tops.get(square); top != null; top = top.next) {
                if (Math.abs(top.x - x) < tileWidth && Math.abs(top.y - y) < tileHeight) {
                    highest = Math.max(highest, top.layer);
                }
            }
        }
        return highest;
    }

    private int layerAbove(int covered, Kind kind) {
        NavigableSet<Integer> sameKind = byKind.computeIfAbsent(kind, unused -> new TreeSet<>());
        Integer found = sameKind.higher(covered);
        if (found != null) {
            return found;
        }
        if (kinds.size() == MAX_LAYERS) {
            throw new BadValue("its stacked tiles would need more than " + MAX_LAYERS + " layers");
        }
        sameKind.add(kinds.size());
        kinds.add(kind);
        return kinds.size() - 1;
    }

    private long square(long x, long y) {
        return Hashes.of(Math.floorDiv(x, tileWidth), Math.floorDiv(y, tileHeight));
    }
}
