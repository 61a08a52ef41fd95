package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Sprite;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.TileLayer;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the tiles of one layer look, independent of its cells. Instances are compared by identity. */
final class TileAppearance {
    private static final int RECENT = 1024;

    private record CachedBitmap(int code, int level, TileBitmap bitmap) {}

    final Grid grid;

    /** Pixels that a tile may reach beyond its cell. */
    final double reach;

    final boolean animated;

    private final TileLayer layer;
    private final TilesetLookup tilesets;
    private final Images images;
    private final Map<Long, TileBitmap> bitmaps = new HashMap<>();
    /**
     * A direct-mapped cache by the code's low bits, since a zoomed-out page asks for a bitmap for each of its many
     * cells.
     */
    private final @Nullable CachedBitmap[] recent = new CachedBitmap[RECENT];

    private final Map<Double, TileAppearance> faded = new HashMap<>();

    /** Tiles may be shifted from their cells by up to {@code shift} pixels. */
    TileAppearance(TileLayer layer, double shift, TilesetLookup tilesets, Images images) {
        this.layer = layer;
        this.tilesets = tilesets;
        this.images = images;
        grid = new Grid(layer);
        reach = tilesets.reach(layer) + shift;
        animated = layer.tilesets().stream()
                .flatMap(file -> tilesets.get(file).stream())
                .flatMap(tileset -> tileset.tiles().stream())
                .anyMatch(tile -> !tile.frames().isEmpty());
    }

    /** The same tiles with a part of the layer's opacity. */
    TileAppearance faded(double opacity) {
        return opacity == 1
                ? this
                : faded.computeIfAbsent(
                        opacity,
                        unused ->
                                new TileAppearance(layer.withOpacity(layer.opacity() * opacity), 0, tilesets, images));
    }

    boolean isAnimated(int code) {
        return tilesets.of(layer, code)
                .filter(tileset -> !tileset.info(TileCode.id(code)).frames().isEmpty())
                .isPresent();
    }

    /** Returns the code that an animated tile shows at this time. */
    int shownAt(int code, double seconds) {
        return TileCode.of(
                TileCode.tileset(code),
                tilesets.of(layer, code).orElseThrow().info(TileCode.id(code)).shownAt(seconds),
                code);
    }

    TileBitmap bitmap(int code, int level) {
        // The two flips choose the slot too, since rules mirror many of their tiles.
        int slot = (code ^ (code >>> 30 << 8)) & (RECENT - 1);
        CachedBitmap cached = recent[slot];
        if (cached == null || cached.code() != code || cached.level() != level) {
            // Mixed, because a Long's own hash would put the flags and the level on top of the id.
            long key = Hashes.mix(((long) code << Byte.SIZE) + level);
            cached = new CachedBitmap(code, level, bitmaps.computeIfAbsent(key, unused -> make(code, level)));
            recent[slot] = cached;
        }
        return cached.bitmap();
    }

    /** A tile that can't be drawn fills its cell with the placeholder. */
    private TileBitmap make(int code, int level) {
        Color tint = layer.tint().withAlpha((int)
                Math.round(layer.tint().alpha() * Math.max(0, Math.min(layer.opacity(), 1))));
        Tileset tileset = tilesets.of(layer, code).orElse(null);
        Sprite sprite = tileset == null
                ? Sprite.of("")
                : tileset.sprite(TileCode.id(code)).withTint(tint);
        BufferedImage pixels = images.pixels(sprite);
        if (tileset == null || pixels == Images.PLACEHOLDER) {
            Matrix filling = new Matrix(
                    (double) layer.width() / pixels.getWidth(),
                    0,
                    0,
                    (double) layer.height() / pixels.getHeight(),
                    0,
                    -layer.height());
            return TileBitmap.of(pixels, filling, level);
        }
        return TileBitmap.of(pixels, grid.placement(code, sprite.region(), tileset.offset()), level);
    }
}
