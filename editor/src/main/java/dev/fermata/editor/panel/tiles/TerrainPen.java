package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.Tileset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Paints the chosen terrain's marks on tiles. */
record TerrainPen(TerrainSetsModel sets) implements TilePen {
    /** The mark at a place in a tile, which goes from 0 to 1 each way. */
    static int slotAt(TerrainSet.Kind kind, Vec2 place) {
        Vec2 fromMiddle = place.minus(new Vec2(0.5, 0.5));
        int column = fromMiddle.x() < 0 ? 0 : 2;
        int row = fromMiddle.y() < 0 ? 0 : 2;
        boolean midColumn = Math.abs(fromMiddle.x()) < 1.0 / 6;
        boolean midRow = Math.abs(fromMiddle.y()) < 1.0 / 6;
        if (kind == TerrainSet.Kind.EDGES && !midColumn && !midRow) {
            return Math.abs(fromMiddle.x()) > Math.abs(fromMiddle.y()) ? 3 + column : 3 * row + 1;
        }
        return kind == TerrainSet.Kind.CORNERS ? 3 * row + column : 3 * (midRow ? 1 : row) + (midColumn ? 1 : column);
    }

    @Override
    public String label() {
        return "Paint terrain";
    }

    /** The first stroke on a tileset without terrains makes one. */
    @Override
    public Tileset paint(Tileset tileset, List<Spot> spots, boolean erase) {
        if (tileset.terrainSets().isEmpty() && erase) {
            return tileset;
        }
        return sets.withChosenSet(tileset, (set, mark) -> {
            int painted = erase ? 0 : mark;
            Map<Integer, List<Integer>> marks = set.marksByTile();
            spots.forEach(spot -> marks.put(
                    spot.id(), marked(marks.getOrDefault(spot.id(), TerrainSet.UNMARKED), set.kind(), spot, painted)));
            return set.withMarks(marks);
        });
    }

    /** The middle says whose tile it is, so it follows the first mark, and in a set of corners the last. */
    private static List<Integer> marked(List<Integer> before, TerrainSet.Kind kind, Spot spot, int painted) {
        List<Integer> marks = new ArrayList<>(before);
        spot.place()
                .map(place -> List.of(slotAt(kind, place)))
                .orElse(kind.slots())
                .forEach(slot -> marks.set(slot, painted));
        if (kind == TerrainSet.Kind.CORNERS) {
            marks.set(
                    TerrainSet.MIDDLE,
                    kind.slots().stream().mapToInt(marks::get).max().orElse(0));
        } else if (spot.place().isEmpty() || marks.get(TerrainSet.MIDDLE) == 0) {
            marks.set(TerrainSet.MIDDLE, painted);
        }
        return marks;
    }
}
