package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * One tile as it is drawn: turned, tinted and shrunk, in premultiplied pixels.
 *
 * @param origin its top left corner, in unshrunk pixels from the bottom left corner of its cell
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and nobody changes the pixels.
record TileBitmap(int[] pixels, int width, int height, Vec2 origin, boolean opaque) {
    /** Renders a tile, halving its size {@code level} times. */
    static TileBitmap of(BufferedImage source, Matrix placement, int level) {
        Rect box = placement.apply(new Rect(0, 0, source.getWidth(), source.getHeight()));
        Vec2 origin = new Vec2(Math.floor(box.x() + 1e-6), Math.floor(box.y() + 1e-6));
        int width = (int) Math.max(1, Math.ceil(box.right() - 1e-6) - origin.x());
        int height = (int) Math.max(1, Math.ceil(box.bottom() - 1e-6) - origin.y());
        BufferedImage turned = Pixels.blank(width, height);
        Graphics2D graphics = turned.createGraphics();
        graphics.translate(-origin.x(), -origin.y());
        graphics.drawImage(source, Java2dPainter.transform(placement), null);
        graphics.dispose();
        int[] pixels = Pixels.of(turned);
        for (int i = 0; i < level; i++) {
            pixels = halved(pixels, width, height);
            width = (width + 1) / 2;
            height = (height + 1) / 2;
        }
        return new TileBitmap(
                pixels, width, height, origin, Arrays.stream(pixels).allMatch(pixel -> pixel >>> 24 == 0xff));
    }

    /** Blends it over a square page. For the many tiny tiles of a distant map this is far quicker than Java2D. */
    void drawOn(int[] page, int side, int left, int top) {
        int from = Math.max(0, -left);
        int to = Math.min(width, side - left);
        for (int y = Math.max(0, -top); y < Math.min(height, side - top); y++) {
            int start = (top + y) * side + left;
            for (int x = from; x < to; x++) {
                page[start + x] = opaque ? pixels[y * width + x] : Pixels.over(pixels[y * width + x], page[start + x]);
            }
        }
    }

    /** Each pixel is the mean of four. An odd size repeats its last row or column, so that edges stay opaque. */
    private static int[] halved(int[] pixels, int width, int height) {
        int across = (width + 1) / 2;
        int[] half = new int[across * ((height + 1) / 2)];
        for (int i = 0; i < half.length; i++) {
            int even = 0;
            int odd = 0;
            for (int corner = 0; corner < 4; corner++) {
                int pixel = pixels[
                        Math.min(i / across * 2 + corner / 2, height - 1) * width
                                + Math.min(i % across * 2 + corner % 2, width - 1)];
                even += pixel & 0xff00ff;
                odd += (pixel >>> 8) & 0xff00ff;
            }
            half[i] = ((even >>> 2) & 0xff00ff) | ((odd << 6) & 0xff00ff00);
        }
        return half;
    }
}
