package dev.fermata.runtime.tiles;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.SplittableRandom;

/** Draws sheets in the standard layouts: a blob with a lighter rim, on transparency. */
public final class TerrainSheets {
    private TerrainSheets() {}

    public static BufferedImage of(TerrainLayout layout, int side) {
        BufferedImage sheet =
                new BufferedImage(layout.width() * side, layout.height() * side, BufferedImage.TYPE_INT_ARGB);
        SplittableRandom noise = new SplittableRandom(1);
        for (TerrainSet.Marked tile : layout.tiles()) {
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x++) {
                    sheet.setRGB(
                            tile.tile() % layout.width() * side + x,
                            tile.tile() / layout.width() * side + y,
                            color(
                                    layout.kind(),
                                    tile.marks(),
                                    third(x, side, layout.kind()),
                                    third(y, side, layout.kind()),
                                    noise));
                }
            }
        }
        return sheet;
    }

    private static int third(int at, int side, TerrainSet.Kind kind) {
        int rim = kind == TerrainSet.Kind.CORNERS ? side / 2 : side / 5;
        return at < rim ? 0 : at >= side - rim ? 2 : 1;
    }

    private static int color(TerrainSet.Kind kind, List<Integer> marks, int column, int row, SplittableRandom noise) {
        boolean inside = kind == TerrainSet.Kind.EDGES
                ? marks.get(3 + column) > 0 && marks.get(3 * row + 1) > 0
                : marks.get(3 * row + column) > 0;
        int outside = kind == TerrainSet.Kind.CORNERS ? 0 : 0xff4a9a3a;
        return inside ? 0xff6a4a30 + 0x010101 * noise.nextInt(40) : outside;
    }
}
