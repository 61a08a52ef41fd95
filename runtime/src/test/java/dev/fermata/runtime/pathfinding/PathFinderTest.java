package dev.fermata.runtime.pathfinding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Cell;
import dev.fermata.api.Tiles;
import dev.fermata.api.Vec2;
import dev.fermata.api.pathfinding.PathGrid;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.tiles.Grid;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathFinderTest {
    private static final Cell ORIGIN = new Cell(0, 0);
    private static final Area MAP = new Area(-4, -3, 4, 5);

    @TempDir
    Path project;

    /** The reference knows only the cells' outlines, and relaxes every step until nothing changes. */
    @ParameterizedTest
    @CsvSource({
        "orthogonal, oddRows",
        "isometric, oddRows",
        "staggered, evenRows",
        "staggered, oddColumns",
        "hexagonal, oddRows",
        "hexagonal, evenColumns"
    })
    void everyPathIsACheapestOne(String layout, String stagger) {
        PathRig map = new PathRig(project, "'layout': '" + layout + "', 'stagger': '" + stagger + "', 'hexSide': 8, ");
        Grid grid = new Grid(map.layer());
        List<Cell> cells = MAP.cells().toList();
        Map<Cell, Map<Cell, Long>> sharedCorners = new HashMap<>();
        for (Cell cell : MAP.grown(2).cells().toList()) {
            List<Vec2> outline = grid.outline(cell.column(), cell.row());
            sharedCorners.put(
                    cell,
                    Area.between(cell, cell)
                            .grown(2)
                            .cells()
                            .filter(other -> !other.equals(cell))
                            .flatMap(other -> grid.outline(other.column(), other.row()).stream()
                                    .filter(outline::contains)
                                    .map(corner -> other))
                            .collect(Collectors.groupingBy(other -> other, Collectors.counting())));
        }
        RandomGenerator random = new SplittableRandom(1);
        for (PathGrid.Diagonals diagonals : PathGrid.Diagonals.values()) {
            map.fill(MAP, (column, row) -> random.nextInt(4));
            Reference reference = new Reference(map.tiles, sharedCorners, diagonals);
            Cell from = cells.get(random.nextInt(cells.size()));
            Map<Cell, Double> cheapest = reference.costsFrom(from);
            for (Cell to : cells) {
                Optional<List<Cell>> path = map.tiles.findPath(
                        from, to, PathGrid.create().withDiagonals(diagonals).withEmptyCost(0));
                assertThat(path.isPresent()).as("%s to %s", from, to).isEqualTo(cheapest.containsKey(to));
                path.ifPresent(
                        found -> assertThat(reference.costOf(from, found)).isCloseTo(cheapest.get(to), within(1e-9)));
            }
        }
    }

    @Test
    void aPathGoesAroundTheTilesAndFollowsTheirChanges() {
        PathRig map = new PathRig(project, "");
        map.fill(new Area(1, -1, 1, 5), (column, row) -> PathRig.WALL);
        Cell goal = new Cell(2, 0);
        List<Cell> around = map.tiles.findPath(ORIGIN, goal).orElseThrow();
        assertThat(around).hasSize(6).contains(new Cell(1, -2)).endsWith(goal);
        PathGrid flying = PathGrid.create().withCostProperty("flying");
        assertThat(map.tiles.findPath(map.tiles.centerOf(ORIGIN), map.tiles.centerOf(goal), flying))
                .isEqualTo(map.tiles
                        .findPath(ORIGIN, goal, flying)
                        .map(cells -> cells.stream().map(map.tiles::centerOf).toList()));
        assertThat(map.tiles.findPath(ORIGIN, goal, flying)).contains(List.of(new Cell(1, 0), goal));
        assertThat(map.tiles.findPath(ORIGIN, new Cell(1, 0))).isEmpty();
        assertThat(map.tiles.findPath(goal, goal)).contains(List.of());
        assertThat(map.tiles.findPath(ORIGIN, new Cell(-90, 0)).orElseThrow()).hasSize(90);

        map.tiles.clear(new Cell(1, 0));
        assertThat(map.tiles.findPath(new Vec2(1, 1), new Vec2(40, 1)))
                .contains(List.of(new Vec2(24, 8), new Vec2(40, 8)));
        map.tiles.setValue(new Cell(1, 0), "wall");
        assertThat(map.tiles.findPath(ORIGIN, goal)).contains(around);
        assertThatThrownBy(() -> map.tiles.findPath(ORIGIN, new Cell(9000, 9000)))
                .hasMessageContaining("too many to search");
    }

    @Test
    void aRuleLayerIsSearchedByItsValuesWithinItsLevel() {
        PathRig map = new PathRig(
                project,
                "",
                Rig.entity(
                        "Look",
                        "'tiles': {}, 'rules': {'source': 'ground', 'columns': 3, 'rows': 2}, 'pathGrid': {'diagonals': 'never'}"));
        Tiles look = map.rig.game().find("Look").orElseThrow().tiles();
        map.tiles.setValue(new Cell(1, 0), "mud");
        assertThat(look.findPath(ORIGIN, new Cell(2, 0)))
                .contains(List.of(new Cell(0, 1), new Cell(1, 1), new Cell(2, 1), new Cell(2, 0)));
        map.fill(new Area(1, 0, 1, 1), (column, row) -> PathRig.WALL);
        assertThat(look.findPath(ORIGIN, new Cell(2, 0))).isEmpty();
    }

    private record Reference(Tiles tiles, Map<Cell, Map<Cell, Long>> sharedCorners, PathGrid.Diagonals diagonals) {
        private static final double NEVER = Double.POSITIVE_INFINITY;

        Map<Cell, Double> costsFrom(Cell start) {
            Map<Cell, Double> best = new HashMap<>(Map.of(start, 0.0));
            Deque<Cell> changed = new ArrayDeque<>(List.of(start));
            while (!changed.isEmpty()) {
                Cell cell = changed.remove();
                for (Cell next : sharedCorners.get(cell).keySet()) {
                    double cost = best.get(cell) + step(cell, next);
                    if (cost < best.getOrDefault(next, NEVER)) {
                        best.put(next, cost);
                        changed.add(next);
                    }
                }
            }
            return best;
        }

        double costOf(Cell start, List<Cell> path) {
            return IntStream.range(0, path.size())
                    .mapToDouble(i -> step(i == 0 ? start : path.get(i - 1), path.get(i)))
                    .sum();
        }

        private double step(Cell from, Cell to) {
            long shared = sharedCorners.get(from).getOrDefault(to, 0L);
            if (shared != 1 || cost(to) == NEVER) {
                return shared == 2 ? cost(to) : NEVER;
            }
            long openSides = sharedCorners.get(from).keySet().stream()
                    .filter(side -> sharedCorners.get(from).get(side) == 2
                            && sharedCorners.get(to).getOrDefault(side, 0L) == 2
                            && cost(side) != NEVER)
                    .count();
            int needed = switch (diagonals) {
                case NEVER -> 3;
                case AROUND_CORNERS -> 2;
                case PAST_CORNERS -> 1;
            };
            return openSides >= needed ? 1.4 * cost(to) : NEVER;
        }

        private double cost(Cell cell) {
            return tiles.get(cell)
                    .map(tile -> List.of(1.0, NEVER, 4.0, 0.5).get(tile.id()))
                    .orElse(NEVER);
        }
    }
}
