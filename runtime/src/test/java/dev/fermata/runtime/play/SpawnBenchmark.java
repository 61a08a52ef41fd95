package dev.fermata.runtime.play;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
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

/** A frame of {@link BusyScene}, with history, among more and more entities at rest. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class SpawnBenchmark {
    @Param({"100", "10000", "100000"})
    public int atRest;

    @Param({"shape", "collider"})
    public String component;

    private Play play;

    @Setup
    public void open() throws IOException {
        Path project = Files.createTempDirectory("fermata-bench");
        // The first spawn reads the prefab.
        play = BusyScene.open(project, atRest, component).run("play; step").play();
        Rig.delete(project);
    }

    @Benchmark
    public Object frame() {
        return play.nextFrame();
    }

    /** The same frame, after an entity at rest has moved under another or back to the top level. */
    @Benchmark
    public Object reparent() {
        World world = play.editable().world();
        EntityNode child = world.oldestNamed("E8").orElseThrow();
        EntityNode parent =
                child.parent() == world.root() ? world.oldestNamed("E9").orElseThrow() : world.root();
        world.put(
                child,
                Components.TREE_POSITION,
                new TreePosition(
                        parent.id(),
                        parent.nextChildOrder(),
                        child.treePosition().born()));
        return play.nextFrame();
    }
}
