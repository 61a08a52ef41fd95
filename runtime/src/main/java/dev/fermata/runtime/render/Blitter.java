package dev.fermata.runtime.render;

import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;

/**
 * Draws unrotated images without smoothing, straight into premultiplied pixels. That covers most of a 2D game, and
 * Java2D takes several times as long for it.
 */
final class Blitter {
    private final int[] target;
    private final int width;
    private final int height;

    /** For each column of the target that an image covers, the image's column. */
    private final int[] columns;

    /** The image must be premultiplied. */
    Blitter(BufferedImage image) {
        target = TileBitmap.pixelsOf(image);
        width = image.getWidth();
        height = image.getHeight();
        columns = new int[width];
    }

    static boolean supports(BufferedImage image) {
        return image.getType() == BufferedImage.TYPE_INT_ARGB_PRE;
    }

    /** Draws an image with a matrix that doesn't rotate. A target pixel is drawn if its centre is covered. */
    void draw(BufferedImage image, Matrix to) {
        int imageWidth = image.getWidth();
        int imageHeight = image.getHeight();
        int left = edge(Math.min(to.x(), to.x() + to.xx() * imageWidth), width);
        int right = edge(Math.max(to.x(), to.x() + to.xx() * imageWidth), width);
        int top = edge(Math.min(to.y(), to.y() + to.yy() * imageHeight), height);
        int bottom = edge(Math.max(to.y(), to.y() + to.yy() * imageHeight), height);
        for (int x = left; x < right; x++) {
            columns[x] = Math.min((int) ((x + 0.5 - to.x()) / to.xx()), imageWidth - 1);
        }
        int[] source = TileBitmap.pixelsOf(image);
        int lastRow = -1;
        int alpha = 0;
        for (int y = top; y < bottom && left < right; y++) {
            int row = Math.min((int) ((y + 0.5 - to.y()) / to.yy()), imageHeight - 1) * imageWidth;
            if (row != lastRow) {
                lastRow = row;
                alpha = drawRow(source, row, y * width, left, right);
            } else if (alpha == 0xff) {
                System.arraycopy(target, (y - 1) * width + left, target, y * width + left, right - left);
            } else if (alpha != 0) {
                drawRow(source, row, y * width, left, right);
            }
        }
    }

    /**
     * Returns 0 if the row was clear and 255 if it was opaque, so that its repeats in an enlarged image can be skipped
     * or copied.
     */
    private int drawRow(int[] source, int row, int start, int left, int right) {
        int all = -1;
        int any = 0;
        for (int x = left; x < right; x++) {
            int pixel = source[row + columns[x]];
            all &= pixel;
            any |= pixel;
            if (pixel >>> 24 == 0xff) {
                target[start + x] = pixel;
            } else if (pixel != 0) {
                target[start + x] = TileBitmap.over(pixel, target[start + x]);
            }
        }
        return any == 0 ? 0 : Math.max(1, all >>> 24);
    }

    private static int edge(double position, int size) {
        return (int) Math.max(0, Math.min(Math.ceil(position - 0.5), size));
    }
}
