package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** Works on images whose pixels are premultiplied ARGB, which is the form that is quickest to draw. */
public final class Pixels {
    /** What a cached image costs besides its pixels, counted in pixels. */
    private static final long OVERHEAD = 256;

    private Pixels() {}

    /** Returns a tinted, premultiplied copy of a plain ARGB image. */
    public static BufferedImage tinted(BufferedImage whole, Color tint) {
        return tinted(whole, 0, 0, whole.getWidth(), whole.getHeight(), tint);
    }

    /** Likewise for a part of the image. */
    static BufferedImage tinted(BufferedImage whole, int x, int y, int width, int height, Color tint) {
        // getRGB and setRGB would take each pixel through a colour model.
        int[] pixels = (int[]) whole.getRaster().getDataElements(x, y, width, height, null);
        BufferedImage part = blank(width, height);
        Arrays.setAll(of(part), i -> premultiplied(tinted(pixels[i], tint)));
        return part;
    }

    static BufferedImage blank(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    /** The image's own array, row by row. */
    static int[] of(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    static long count(BufferedImage image) {
        return (long) image.getWidth() * image.getHeight();
    }

    /** The image's weight in a cache, in pixels. */
    static long weight(BufferedImage image) {
        return count(image) + OVERHEAD;
    }

    /** Blends one pixel over another. */
    static int over(int top, int below) {
        int rest = 256 - (top >>> 24) - (top >>> 31);
        return top
                + ((((below & 0xff00ff) * rest) >>> 8) & 0xff00ff)
                + ((((below >>> 8) & 0xff00ff) * rest) & 0xff00ff00);
    }

    private static int tinted(int argb, Color tint) {
        return (((argb >>> 24) * tint.alpha() / 255) << 24)
                | ((((argb >> 16) & 0xff) * tint.red() / 255) << 16)
                | ((((argb >> 8) & 0xff) * tint.green() / 255) << 8)
                | ((argb & 0xff) * tint.blue() / 255);
    }

    private static int premultiplied(int argb) {
        int alpha = argb >>> 24;
        return (alpha << 24)
                | (((((argb >> 16) & 0xff) * alpha + 127) / 255) << 16)
                | (((((argb >> 8) & 0xff) * alpha + 127) / 255) << 8)
                | (((argb & 0xff) * alpha + 127) / 255);
    }
}
