package dev.fermata.runtime.aseprite;

/** A picture whose pixels are ARGB, row by row. */
final class Argb {
    final int width;
    final int height;
    final int[] pixels;

    Argb(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    /** Reads red, green, blue and alpha. */
    static int read(Bytes bytes) {
        return Integer.rotateRight(Integer.reverseBytes(bytes.s32()), 8);
    }

    /** Blends the other picture onto this one, with its top left corner at the point. */
    void draw(Argb other, int left, int top, BlendMode mode, int opacity) {
        for (int y = Math.max(0, top); y < Math.min(height, top + other.height); y++) {
            for (int x = Math.max(0, left); x < Math.min(width, left + other.width); x++) {
                int at = y * width + x;
                pixels[at] = mode.blend(pixels[at], other.pixels[(y - top) * other.width + x - left], opacity);
            }
        }
    }
}
