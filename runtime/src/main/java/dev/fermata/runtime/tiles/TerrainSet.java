package dev.fermata.runtime.tiles;

import dev.fermata.runtime.value.TileCode;
import java.util.List;

/** Terrains whose tiles fit together, like a Wang set of Tiled's. */
public record TerrainSet(String name, Kind kind, List<String> terrains, List<Marked> tiles) {
    /** The marks of a tile, three by three. */
    public static final int MARKS = 9;

    public static final int MIDDLE = 4;

    /** Which of a tile's marks must match its neighbours'. */
    public enum Kind {
        /** Terrain is painted on the corners between cells. */
        CORNERS,
        /** Terrain is painted on cells, and a tile shows which of its four sides have more of it. */
        EDGES,
        /** As edges, with inner corners too. */
        MIXED
    }

    /**
     * One tile of the set.
     *
     * @param marks row by row, with the middle: 0 for no terrain, 1 for the first, and so on
     */
    public record Marked(int tile, List<Integer> marks) {
        public Marked {
            marks = List.copyOf(marks);
            if (marks.size() != MARKS || tile < 0 || tile > TileCode.LARGEST_ID) {
                throw new IllegalArgumentException("a terrain's tile needs an id and " + MARKS + " marks");
            }
        }
    }

    public TerrainSet {
        terrains = List.copyOf(terrains);
        tiles = List.copyOf(tiles);
    }
}
