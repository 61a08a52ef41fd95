package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.world.TileLayer;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One terrain of a tileset, as a brush that chooses the edge and corner tiles by itself. Where the set lacks a tile,
 * the nearest that it has stands in.
 *
 * @param mark the terrain's number in its set, from 1
 */
public record Terrain(String file, Tileset tileset, TerrainSet set, int mark) {
    private static final List<Integer> CORNERS = TerrainSet.Kind.CORNERS.slots();
    private static final List<Integer> SIDES = TerrainSet.Kind.EDGES.slots();

    /**
     * The penalty for a wrong side, or for a wrong corner that was just painted. It outweighs all other corners
     * together.
     */
    private static final int HEAVY_PENALTY = 5;

    public static List<Terrain> allOf(String file, Tileset tileset) {
        return tileset.terrainSets().stream()
                .flatMap(set -> IntStream.rangeClosed(1, set.terrains().size())
                        .mapToObj(mark -> new Terrain(file, tileset, set, mark)))
                .toList();
    }

    public String name() {
        return set.terrains().get(mark - 1).isEmpty()
                ? set.name() + " " + mark
                : set.terrains().get(mark - 1);
    }

    /** The tiles that show some of this terrain, those that show most of it first. */
    public List<Integer> tiles() {
        return set.tiles().stream()
                .filter(tile -> tile.marks().contains(mark))
                .sorted(Comparator.comparingInt(tile -> -Collections.frequency(tile.marks(), mark)))
                .map(TerrainSet.Marked::tile)
                .toList();
    }

    /** Returns the stamp that paints this terrain on the cells, or erases it, and adjusts their neighbours. */
    public Stamp paint(TileLayer layer, Collection<Cell> cells, boolean erase, long seed) {
        Set<Cell> painted = new HashSet<>(cells);
        Map<Integer, TerrainSet.Marked> byTile = set.tiles().stream()
                .collect(Collectors.toMap(TerrainSet.Marked::tile, each -> each, (first, second) -> first));
        Function<Cell, Optional<TerrainSet.Marked>> present =
                cell -> layer.tilesetOf(layer.rows().get(cell))
                        .filter(file::equals)
                        .map(unused -> byTile.get(TileCode.id(layer.rows().get(cell))));
        Predicate<Cell> member = cell -> painted.contains(cell)
                ? !erase
                : present.apply(cell).filter(this::isInside).isPresent();
        List<Cell> touched = cells.stream()
                .flatMap(cell -> Area.of(cell).grown(1).cells())
                .distinct()
                .toList();
        return Stamp.of(
                touched,
                cell -> {
                    Optional<TerrainSet.Marked> now = present.apply(cell);
                    if (set.kind() != TerrainSet.Kind.CORNERS) {
                        return member.test(cell)
                                ? best(cell, now, tile -> sidePenalty(cell, tile, member), seed)
                                : painted.contains(cell) ? (Integer) TileCode.EMPTY : null;
                    }
                    if (now.isEmpty() && !painted.contains(cell) && layer.rows().get(cell) != TileCode.EMPTY) {
                        return null;
                    }
                    IntPredicate isPainted = slot -> around(cell, slot).anyMatch(painted::contains);
                    IntUnaryOperator wanted = slot -> isPainted.test(slot)
                            ? erase ? 0 : mark
                            : now.map(TerrainSet.Marked::marks)
                                    .orElse(TerrainSet.UNMARKED)
                                    .get(slot);
                    return CORNERS.stream().allMatch(slot -> wanted.applyAsInt(slot) == 0)
                            ? (Integer) TileCode.EMPTY
                            : best(
                                    cell,
                                    now,
                                    tile -> CORNERS.stream()
                                            .mapToInt(slot -> tile.marks().get(slot) == wanted.applyAsInt(slot)
                                                    ? 0
                                                    : isPainted.test(slot) ? HEAVY_PENALTY : 1)
                                            .sum(),
                                    seed);
                },
                List.of(file));
    }

    private boolean isInside(TerrainSet.Marked tile) {
        return tile.marks().get(TerrainSet.MIDDLE) == mark;
    }

    private int sidePenalty(Cell cell, TerrainSet.Marked tile, Predicate<Cell> member) {
        ToIntFunction<List<Integer>> wrong = slots -> (int) slots.stream()
                .filter(slot ->
                        (tile.marks().get(slot) == mark) != around(cell, slot).allMatch(member))
                .count();
        return (isInside(tile) ? 0 : HEAVY_PENALTY * HEAVY_PENALTY)
                + HEAVY_PENALTY * wrong.applyAsInt(SIDES)
                + (set.kind() == TerrainSet.Kind.MIXED ? wrong.applyAsInt(CORNERS) : 0);
    }

    /** Returns the cells that share one of a cell's marks, including the cell itself. */
    private static Stream<Cell> around(Cell cell, int slot) {
        return Area.between(cell, cell.plus(slot % 3 - 1, slot / 3 - 1)).cells();
    }

    /**
     * Chooses the tile with the lowest penalty. Returns null if the current one is as good, so that variants aren't
     * shuffled.
     */
    private @Nullable Integer best(
            Cell cell, Optional<TerrainSet.Marked> now, ToIntFunction<TerrainSet.Marked> penalty, long seed) {
        List<TerrainSet.Marked> best = set.tiles().stream()
                .collect(Collectors.groupingBy(penalty::applyAsInt, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .findFirst()
                .orElse(List.of());
        return best.isEmpty() || now.filter(best::contains).isPresent()
                ? null
                : TileCode.of(
                        0,
                        Stamp.choose(best, tile -> tileset.info(tile.tile()).weight(), cell, seed)
                                .tile(),
                        0);
    }
}
