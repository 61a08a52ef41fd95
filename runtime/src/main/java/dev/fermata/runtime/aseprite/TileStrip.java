package dev.fermata.runtime.aseprite;

import dev.fermata.runtime.report.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * The tiles that tilemap layers are made of, each below the one before.
 *
 * @param pixels null if they are in another file
 */
record TileStrip(
        int id,
        String name,
        int count,
        int width,
        int height,
        boolean firstIsEmpty,
        @Nullable Bytes pixels) {
    private static final int EXTERNAL = 1;
    private static final int EMBEDDED = 2;
    private static final int FIRST_IS_EMPTY = 4;

    static TileStrip read(Bytes chunk) {
        int id = chunk.s32();
        int flags = chunk.s32();
        long count = chunk.u32();
        int width = chunk.u16();
        int height = chunk.u16();
        chunk.skip(16);
        String name = "the tileset \"" + chunk.text() + "\"";
        if (width == 0 || height == 0) {
            throw new BadInput(name + " has tiles of no size");
        }
        AsepriteFile.checkSize(name, width, count * height);
        chunk.skip((flags & EXTERNAL) != 0 ? 8 : 0);
        Bytes pixels = (flags & EMBEDDED) != 0 ? chunk.take(chunk.u32(), name) : null;
        return new TileStrip(id, name, (int) count, width, height, (flags & FIRST_IS_EMPTY) != 0, pixels);
    }
}
