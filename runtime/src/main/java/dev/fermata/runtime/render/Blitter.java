package dev.fermata.runtime.render;

import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;

/**
 * Draws unrotated images without smoothing, straight into premultiplied pixels. That covers most of a 2D game, and
 * Java2D takes several times as long for it.
 */
final class Blitter {
    /** Premultiplied pixels and where they go. It is flat, because another core may have to fetch it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and nobody changes the pixels.
    record Blit(int[] pixels, int width, int height, double x, double y, double scaleX, double scaleY) {
        /** The matrix must not rotate. */
        Blit(BufferedImage image, Matrix to) {
            this(Pixels.of(image), image.getWidth(), image.getHeight(), to.x(), to.y(), to.xx(), to.yy());
        }
    }

    private final int[] target;
    private final int width;
    private final int firstRow;
    private final int endRow;

    /** For each column of the target that an image covers, the image's column. */
    private final int[] columns;

    /** The image must be premultiplied. Only its rows from the first up to the end are drawn on. */
    Blitter(BufferedImage image, int firstRow, int endRow) {
        target = Pixels.of(image);
        width = image.getWidth();
        this.firstRow = firstRow;
        this.endRow = endRow;
        columns = new int[width];
    }

    static boolean supports(BufferedImage image) {
        return image.getType() == BufferedImage.TYPE_INT_ARGB_PRE;
    }

    /** A target pixel is drawn if its centre is covered. */
    void draw(Blit blit) {
        double farY = blit.y() + blit.scaleY() * blit.height();
        int top = edge(Math.min(blit.y(), farY), firstRow, endRow);
        int bottom = edge(Math.max(blit.y(), farY), firstRow, endRow);
        if (top >= bottom) {
            return;
        }
        double farX = blit.x() + blit.scaleX() * blit.width();
        int left = edge(Math.min(blit.x(), farX), 0, width);
        int right = edge(Math.max(blit.x(), farX), 0, width);
        for (int x = left; x < right; x++) {
            columns[x] = Math.min((int) ((x + 0.5 - blit.x()) / blit.scaleX()), blit.width() - 1);
        }
        int[] source = blit.pixels();
        int lastRow = -1;
        int alpha = 0;
        for (int y = top; y < bottom && left < right; y++) {
            int row = Math.min((int) ((y + 0.5 - blit.y()) / blit.scaleY()), blit.height() - 1) * blit.width();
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
                target[start + x] = Pixels.over(pixel, target[start + x]);
            }
        }
        return any == 0 ? 0 : Math.max(1, all >>> 24);
    }

    private static int edge(double position, int least, int most) {
        return Math.max(least, Math.min((int) Math.ceil(position - 0.5), most));
    }
}
