package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.editor.ui.Texts;
import java.util.Arrays;
import java.util.List;

/** The common shapes of a tile's collision. */
enum TileShape {
    WHOLE_CELL(""),
    SLOPE_UP("02 20 22"),
    SLOPE_DOWN("00 22 02"),
    LOW_SLOPE_UP("02 21 22"),
    HIGH_SLOPE_UP("01 20 22 02"),
    HIGH_SLOPE_DOWN("00 21 22 02"),
    LOW_SLOPE_DOWN("01 22 02"),
    CEILING_UP("00 20 02"),
    CEILING_DOWN("00 20 22"),
    TOP_HALF("00 20 21 01"),
    BOTTOM_HALF("01 21 22 02"),
    LEFT_HALF("00 10 12 02"),
    RIGHT_HALF("10 20 22 12");

    /** Each corner is two digits, x and y in halves of the tile. */
    private final String corners;

    TileShape(String corners) {
        this.corners = corners;
    }

    String label() {
        return Texts.sentenceCase(name());
    }

    /** The polygons for a tile of this size. The whole cell needs none. */
    List<List<Vec2>> polygons(Vec2 size) {
        return corners.isEmpty()
                ? List.of()
                : List.of(Arrays.stream(corners.split(" "))
                        .map(digits -> new Vec2(
                                (digits.charAt(0) - '0') * size.x() / 2, (digits.charAt(1) - '0') * size.y() / 2))
                        .toList());
    }
}
