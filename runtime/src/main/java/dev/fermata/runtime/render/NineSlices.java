package dev.fermata.runtime.render;

import dev.fermata.api.image.NineSlice;
import java.awt.image.BufferedImage;

/** Makes the image of a nine-slice panel. */
final class NineSlices {
    private NineSlices() {}

    /** The source and the result are premultiplied. */
    static BufferedImage compose(BufferedImage source, NineSlice slices) {
        int width = (int) slices.width();
        int height = (int) slices.height();
        int[] columns = sourceIndexes(width, source.getWidth(), slices.left(), slices.right(), slices.tiled());
        int[] rows = sourceIndexes(height, source.getHeight(), slices.top(), slices.bottom(), slices.tiled());
        BufferedImage panel = Pixels.blank(width, height);
        int[] from = Pixels.of(source);
        int[] to = Pixels.of(panel);
        for (int y = 0; y < height; y++) {
            int row = rows[y] * source.getWidth();
            for (int x = 0; x < width; x++) {
                to[y * width + x] = from[row + columns[x]];
            }
        }
        return panel;
    }

    /** Gives each pixel along one axis its place in the source. Borders that don't fit lose their inner part. */
    private static int[] sourceIndexes(int length, int sourceLength, int startBorder, int endBorder, boolean tiled) {
        // At least one pixel of the source must be left for the middle.
        long room = Math.min(length, sourceLength - 1);
        long both = Math.max(1, (long) startBorder + endBorder);
        int start = (int) (both > room ? room * startBorder / both : startBorder);
        int end = (int) Math.min(endBorder, room - start);
        int middle = length - start - end;
        int sourceMiddle = sourceLength - start - end;
        int[] indexes = new int[length];
        for (int i = 0; i < length; i++) {
            if (i < start) {
                indexes[i] = i;
            } else if (i >= start + middle) {
                indexes[i] = sourceLength - (length - i);
            } else {
                indexes[i] = start
                        + (tiled ? (i - start) % sourceMiddle : (int) ((i - start + 0.5) * sourceMiddle / middle));
            }
        }
        return indexes;
    }
}
