package dev.fermata.runtime.aseprite;

import java.util.List;
import java.util.Map;

/**
 * The picture of one layer in one frame. Its pixels stay packed until it is drawn.
 *
 * @param zIndex how many layers later it is drawn
 */
record Cel(Layer layer, int x, int y, int opacity, int zIndex, Content content) {
    /** Pixels, or the tiles of a tilemap. */
    sealed interface Content {}

    record Picture(int width, int height, boolean packed, Bytes data) implements Content {}

    /** Each of the masks picks a tile's id or one of its flips out of its value. */
    record Tilemap(int columns, int rows, int bits, int idMask, int flipX, int flipY, int transpose, Bytes data)
            implements Content {}

    private static final int RAW = 0;
    private static final int LINKED = 1;
    private static final int PACKED = 2;
    private static final int TILEMAP = 3;

    /** Reads a cel. A linked one takes its picture from the earlier frames, whose cels are listed by layer. */
    static Cel read(Bytes chunk, List<Layer> layers, List<Map<Integer, Cel>> earlier) {
        int index = chunk.u16();
        int x = chunk.s16();
        int y = chunk.s16();
        int opacity = chunk.u8();
        int type = chunk.u16();
        int zIndex = chunk.s16();
        chunk.skip(5);
        if (index >= layers.size()) {
            throw chunk.fault("has a cel of a layer that doesn't exist");
        }
        Content content = switch (type) {
            case RAW, PACKED -> new Picture(chunk.u16(), chunk.u16(), type == PACKED, chunk.rest());
            case LINKED -> linked(chunk, index, earlier);
            case TILEMAP -> tilemap(chunk);
            default -> throw chunk.fault("has a cel of the type " + type + ", which Fermata doesn't know");
        };
        return new Cel(layers.get(index), x, y, opacity, zIndex, content);
    }

    private static Content linked(Bytes chunk, int layer, List<Map<Integer, Cel>> earlier) {
        int frame = chunk.u16();
        Cel original = frame < earlier.size() ? earlier.get(frame).get(layer) : null;
        if (original == null) {
            throw chunk.fault("links to a cel that frame " + (frame + 1) + " doesn't have");
        }
        return original.content;
    }

    private static Tilemap tilemap(Bytes chunk) {
        int columns = chunk.u16();
        int rows = chunk.u16();
        int bits = chunk.u16();
        Bytes masks = chunk.take(26, "a tilemap");
        if (bits != 8 && bits != 16 && bits != 32) {
            throw chunk.fault("has a tilemap with " + bits + " bits for each tile, and not 8, 16 or 32");
        }
        return new Tilemap(columns, rows, bits, masks.s32(), masks.s32(), masks.s32(), masks.s32(), chunk.rest());
    }
}
