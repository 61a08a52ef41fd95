package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Terrains whose tiles fit together, like a Wang set of Tiled's. */
public record TerrainSet(String name, Kind kind, List<String> terrains, List<Marked> tiles) {
    /** A tile has three by three marks. */
    public static final int MARKS = 9;

    public static final int MIDDLE = 4;

    public static final List<Integer> UNMARKED = Collections.nCopies(MARKS, 0);

    /** Which of a tile's marks must match its neighbours'. */
    public enum Kind {
        /** Terrain is painted on the corners between cells. */
        CORNERS,
        /** Terrain is painted on cells, and a tile shows which of its four sides have more of it. */
        EDGES,
        /** As edges, with inner corners too. */
        MIXED;

        /** The places among a tile's marks that must match. */
        public List<Integer> slots() {
            return switch (this) {
                case CORNERS -> List.of(0, 2, 6, 8);
                case EDGES -> List.of(1, 3, 5, 7);
                case MIXED -> List.of(0, 1, 2, 3, 5, 6, 7, 8);
            };
        }
    }

    /**
     * One tile of the set.
     *
     * @param marks row by row, with the middle: 0 for no terrain, 1 for the first, and so on
     */
    public record Marked(int tile, List<Integer> marks) {
        public Marked {
            marks = List.copyOf(marks);
            if (marks.size() != MARKS || tile < 0 || tile > TileCode.MAX_ID) {
                throw new IllegalArgumentException("a terrain's tile needs an id and " + MARKS + " marks");
            }
        }
    }

    public TerrainSet {
        terrains = List.copyOf(terrains);
        tiles = List.copyOf(tiles);
    }

    /**
     * Creates a terrain from a block of a sheet that shows a patch of it, such as three by three tiles. In a block that
     * is four wide or high, the last column or row is a separate strip, one tile thick.
     */
    public static TerrainSet ofBlock(String name, Area block, ToIntFunction<Cell> tileAt) {
        Function<Cell, List<Boolean>> patch = cell -> List.of(
                block.contains(cell.column(), cell.row()),
                block.width() == 4 && cell.column() == block.right(),
                block.height() == 4 && cell.row() == block.bottom());
        List<Marked> tiles = block.cells()
                .map(cell -> new Marked(
                        tileAt.applyAsInt(cell),
                        Area.of(cell)
                                .grown(1)
                                .cells()
                                .map(near -> patch.apply(near).equals(patch.apply(cell)) ? 1 : 0)
                                .toList()))
                .toList();
        return new TerrainSet(name, Kind.MIXED, List.of(name), tiles);
    }

    /** The marks of each tile that has some. */
    public Map<Integer, List<Integer>> marksByTile() {
        Map<Integer, List<Integer>> marks = new TreeMap<>();
        tiles.forEach(each -> marks.putIfAbsent(each.tile(), each.marks()));
        return marks;
    }

    /** Returns a set with these marks in place of all its own. A tile without a mark leaves the set. */
    public TerrainSet withMarks(Map<Integer, List<Integer>> marksByTile) {
        return new TerrainSet(
                name,
                kind,
                terrains,
                marksByTile.entrySet().stream()
                        .filter(each -> !each.getValue().equals(UNMARKED))
                        .map(each -> new Marked(each.getKey(), each.getValue()))
                        .toList());
    }
}
