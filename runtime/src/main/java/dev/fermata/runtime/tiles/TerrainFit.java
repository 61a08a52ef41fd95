package dev.fermata.runtime.tiles;

import dev.fermata.runtime.cells.Area;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * How well a layout explains a block's pixels. In the right layout, the tiles that share a mark look alike there.
 *
 * @param score the share of the variance of the tiles' border colours that the marks account for, from 0 to 1
 */
public record TerrainFit(TerrainLayout layout, double score) {
    /** Art in the right layout scores well above this, and unrelated tiles well below it. */
    private static final double CONVINCING = 0.45;

    /** The border that is sampled is this fraction of a tile thick. */
    private static final int BORDER_DIVISOR = 8;

    private static final int CHANNELS = 4;

    /** The best of the layouts of this size, for the pictures of a block's tiles, row by row. The first wins a tie. */
    public static TerrainFit best(int width, int height, List<BufferedImage> pictures) {
        return TerrainLayout.ofSize(width, height).stream()
                .map(layout -> new TerrainFit(layout, score(layout, pictures)))
                .reduce((first, second) -> second.score > first.score ? second : first)
                .orElseThrow();
    }

    /** The side of the square tiles with which the whole image is convincingly a standard layout. */
    public static OptionalInt tileSizeOf(BufferedImage sheet) {
        OptionalInt found = OptionalInt.empty();
        double best = CONVINCING;
        for (TerrainLayout layout : TerrainLayout.STANDARD) {
            int side = sheet.getWidth() / layout.width();
            if (side * layout.width() == sheet.getWidth() && side * layout.height() == sheet.getHeight()) {
                double score = score(
                        layout,
                        new Area(0, 0, layout.width() - 1, layout.height() - 1)
                                .cells()
                                .map(cell -> sheet.getSubimage(cell.column() * side, cell.row() * side, side, side))
                                .toList());
                if (score > best) {
                    best = score;
                    found = OptionalInt.of(side);
                }
            }
        }
        return found;
    }

    public boolean isConvincing() {
        return score > CONVINCING && TerrainLayout.STANDARD.contains(layout);
    }

    private static double score(TerrainLayout layout, List<BufferedImage> pictures) {
        double total = 0;
        double unexplained = 0;
        for (int slot : layout.kind().slots()) {
            Map<Integer, List<double[]>> byMark = layout.tiles().stream()
                    .collect(Collectors.groupingBy(
                            tile -> tile.marks().get(slot),
                            Collectors.mapping(
                                    tile -> meanColor(pictures.get(tile.tile()), slot), Collectors.toList())));
            total += spread(byMark.values().stream().flatMap(List::stream).toList());
            unexplained +=
                    byMark.values().stream().mapToDouble(TerrainFit::spread).sum();
        }
        return total < 1 ? 0 : 1 - unexplained / total;
    }

    /** The sum of the colours' squared distances from their mean. */
    private static double spread(List<double[]> colors) {
        double sum = 0;
        for (int i = 0; i < CHANNELS; i++) {
            int channel = i;
            double mean = colors.stream()
                    .mapToDouble(color -> color[channel])
                    .average()
                    .orElse(0);
            sum += colors.stream()
                    .mapToDouble(color -> (color[channel] - mean) * (color[channel] - mean))
                    .sum();
        }
        return sum;
    }

    /** The mean alpha and premultiplied colour of the part of a tile's border that a mark stands for. */
    private static double[] meanColor(BufferedImage tile, int slot) {
        Rectangle part = new Rectangle(
                start(tile.getWidth(), slot % 3), start(tile.getHeight(), slot / 3),
                length(tile.getWidth(), slot % 3), length(tile.getHeight(), slot / 3));
        int[] pixels = tile.getRGB(part.x, part.y, part.width, part.height, null, 0, part.width);
        double[] mean = new double[CHANNELS];
        for (int argb : pixels) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                double weight = channel == CHANNELS - 1 ? 1 : (argb >>> 24) / 255.0;
                mean[channel] += ((argb >>> (8 * channel)) & 0xff) * weight / pixels.length;
            }
        }
        return mean;
    }

    private static int start(int side, int third) {
        return (side - length(side, third)) * third / 2;
    }

    private static int length(int side, int third) {
        return Math.max(1, side / (third == 1 ? 3 : BORDER_DIVISOR));
    }
}
