package dev.fermata.api.image;

import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.api.host.Require;

/**
 * Draws an entity's sprite as a panel of any size. The corners stay as they are, and the edges and the middle fill the
 * rest. All lengths are in the sprite's pixels.
 *
 * @param left the width of the left border; {@code top}, {@code right} and {@code bottom} are the other three
 * @param tiled repeats the edges and the middle instead of stretching them
 */
public record NineSlice(
        @Hint(row = "Size", min = 0, max = NineSlice.MAX_SIDE)
        double width,

        @Hint(row = "Size", min = 0, max = NineSlice.MAX_SIDE)
        double height,

        @Hint(label = "Left border", min = 0) int left,
        @Hint(label = "Top border", min = 0) int top,
        @Hint(label = "Right border", min = 0) int right,
        @Hint(label = "Bottom border", min = 0) int bottom,
        boolean tiled)
        implements Component {
    /** The greatest width and height. Scale the entity for more. */
    public static final int MAX_SIDE = 4096;

    public NineSlice {
        Require.within("width", width, 0, MAX_SIDE);
        Require.within("height", height, 0, MAX_SIDE);
        Require.notNegative("left", left);
        Require.notNegative("top", top);
        Require.notNegative("right", right);
        Require.notNegative("bottom", bottom);
    }

    /** A panel whose four borders are equally wide. */
    public static NineSlice of(double width, double height, int border) {
        return new NineSlice(width, height, border, border, border, border, false);
    }

    /** The panel is drawn at the nearest whole size. */
    public NineSlice withSize(double width, double height) {
        return new NineSlice(width, height, left, top, right, bottom, tiled);
    }

    public NineSlice withBorders(int left, int top, int right, int bottom) {
        return new NineSlice(width, height, left, top, right, bottom, tiled);
    }

    public NineSlice withTiled(boolean tiled) {
        return new NineSlice(width, height, left, top, right, bottom, tiled);
    }
}
