package dev.fermata.runtime.pathfinding;

import dev.fermata.api.Cell;
import dev.fermata.api.Tiles;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cells.Area;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A path between opposite corners of 256 by 256 cells, with diagonals, as a script asks for it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class PathFindingBenchmark {
    private static final int LAST = 255;

    /** A fifth of the cells as walls; that with mud and roads; rooms of 16 cells; a wall around the goal, so that all is searched. */
    @Param({"scattered", "costs", "rooms", "unreachable"})
    public String map;

    private Tiles tiles;

    @Setup
    public void open() throws IOException {
        Path project = Files.createTempDirectory("fermata-bench");
        PathRig rig = new PathRig(project, "");
        RandomGenerator random = new SplittableRandom(1);
        rig.fill(new Area(-1, -1, LAST + 1, LAST + 1), (column, row) -> tileAt(column, row, random.nextInt(10)));
        tiles = rig.tiles;
        if (find().isPresent() == map.equals("unreachable")) {
            throw new IllegalStateException("the map isn't what its name says");
        }
        Rig.delete(project);
    }

    @Benchmark
    public Optional<List<Cell>> find() {
        return tiles.findPath(new Cell(0, 0), new Cell(LAST, LAST));
    }

    private int tileAt(int column, int row, int chance) {
        if (Math.min(column, row) < 0 || Math.max(column, row) > LAST) {
            return PathRig.WALL;
        }
        if (Math.max(column, row) < 4 || Math.min(column, row) > LAST - 4) {
            return PathRig.FLOOR;
        }
        boolean wall = switch (map) {
            case "rooms" -> (column % 16 == 8 && row % 16 != 3) || (row % 16 == 8 && column % 16 != 12);
            case "unreachable" -> chance < 2 || Math.min(column, row) == LAST - 4;
            default -> chance < 2;
        };
        return wall
                ? PathRig.WALL
                : map.equals("costs") && chance < 5 ? chance < 4 ? PathRig.MUD : PathRig.ROAD : PathRig.FLOOR;
    }
}
