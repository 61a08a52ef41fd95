package dev.fermata.runtime.tiles;

import dev.fermata.runtime.cells.Area;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An arrangement of a terrain's tiles in a block of a sheet.
 *
 * @param tiles the marks of each place in the block. A tile's number is its place, counted row by row.
 */
public record TerrainLayout(String name, int width, int height, TerrainSet.Kind kind, List<TerrainSet.Marked> tiles) {
    /** Stands for a place that a layout leaves unused. */
    private static final String UNUSED = ".";

    /** The mark for each bit of a neighbour mask. The bits go clockwise from the top, sides and corners in turn. */
    private static final List<Integer> SLOT_OF_BIT = List.of(1, 2, 5, 8, 7, 6, 3, 0);

    /** The arrangements that tile sheets commonly come in, as rows of neighbour masks. */
    public static final List<TerrainLayout> STANDARD = List.of(
            patch(3, 3),
            patch(4, 4),
            of("16 edges", TerrainSet.Kind.EDGES, """
                    16  20  84  80
                    17  21  85  81
                    1   5   69  65
                    0   4   68  64
                    """),
            of("16 edges in binary order", TerrainSet.Kind.EDGES, """
                    0   1   4   5
                    16  17  20  21
                    64  65  68  69
                    80  81  84  85
                    """),
            of("16 corners", TerrainSet.Kind.CORNERS, """
                    32  10  168 40
                    136 42  170 162
                    2   130 138 160
                    .   8   34  128
                    """),
            of("a patch with inner corners", TerrainSet.Kind.MIXED, """
                    28  124 112 247 223
                    31  255 241 253 127
                    7   199 193 .   .
                    """),
            of("47 tiles as in Godot", TerrainSet.Kind.MIXED, """
                    16  20  84  80  213 92  116 87  28  125 124 112
                    17  21  85  81  29  127 253 113 31  119 .   245
                    1   5   69  65  23  223 247 209 95  255 221 241
                    0   4   68  64  117 71  197 93  7   199 215 193
                    """),
            of("47 tiles as in Tilesetter", TerrainSet.Kind.MIXED, """
                    28  124 112 16  20  116 92  80  84  221 .
                    31  255 241 17  23  247 223 209 215 119 .
                    7   199 193 1   29  253 127 113 125 93  117
                    4   68  64  0   5   197 71  65  69  87  213
                    .   .   .   .   21  245 95  81  85  .   .
                    """),
            of("47 tiles as in GameMaker", TerrainSet.Kind.MIXED, """
                    255 127 253 125 247 119 245 117
                    223 95  221 93  215 87  213 85
                    31  29  23  21  124 116 92  84
                    241 209 113 81  199 71  197 69
                    17  68  28  20  112 80  193 65
                    7   5   16  4   1   64  0   .
                    """),
            of("47 tiles as a Wang blob", TerrainSet.Kind.MIXED, """
                    20  68  92  112 28  124 116 80
                    21  84  87  221 127 255 241 17
                    29  117 85  95  247 215 209 1
                    23  213 81  31  253 125 113 16
                    5   69  93  119 223 255 245 65
                    0   4   71  193 7   199 197 64
                    """),
            of("47 tiles as a square Wang blob", TerrainSet.Kind.MIXED, """
                    0   4   92  124 116 80  .
                    16  20  87  223 241 21  64
                    29  117 85  71  221 125 112
                    31  253 113 28  127 247 209
                    23  199 213 95  255 245 81
                    5   84  93  119 215 193 17
                    .   1   7   197 69  68  65
                    """));

    /** The standard layouts of this size. A block of any other size is read as the picture of one patch. */
    public static List<TerrainLayout> ofSize(int width, int height) {
        List<TerrainLayout> standard = STANDARD.stream()
                .filter(layout -> layout.width == width && layout.height == height)
                .toList();
        return standard.isEmpty() ? List.of(patch(width, height)) : standard;
    }

    /** Makes a set with one terrain from the ids of a block's tiles, row by row. */
    public TerrainSet toSet(String terrain, List<Integer> ids) {
        return new TerrainSet(
                terrain,
                kind,
                List.of(terrain),
                tiles.stream()
                        .map(place -> new TerrainSet.Marked(ids.get(place.tile()), place.marks()))
                        .toList());
    }

    private static TerrainLayout patch(int width, int height) {
        String name = width == 4 || height == 4 ? "a patch with strips" : "a patch";
        TerrainSet set = TerrainSet.ofBlock(
                name, new Area(0, 0, width - 1, height - 1), cell -> cell.row() * width + cell.column());
        return new TerrainLayout(name, width, height, set.kind(), set.tiles());
    }

    private static TerrainLayout of(String name, TerrainSet.Kind kind, String rows) {
        String[] masks = rows.strip().split("\\s+", -1);
        int height = (int) rows.lines().count();
        List<TerrainSet.Marked> tiles = IntStream.range(0, masks.length)
                .filter(place -> !masks[place].equals(UNUSED))
                .mapToObj(place -> new TerrainSet.Marked(place, marksOf(Integer.parseInt(masks[place]))))
                .toList();
        return new TerrainLayout(name, masks.length / height, height, kind, tiles);
    }

    private static List<Integer> marksOf(int mask) {
        return IntStream.range(0, TerrainSet.MARKS)
                .mapToObj(slot -> slot == TerrainSet.MIDDLE ? 1 : (mask >> SLOT_OF_BIT.indexOf(slot)) & 1)
                .toList();
    }
}
