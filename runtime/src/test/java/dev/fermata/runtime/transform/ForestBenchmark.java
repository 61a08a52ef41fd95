package dev.fermata.runtime.transform;

import dev.fermata.api.Transform;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** World transforms of trees of 100 entities whose roots have all turned, on one thread and on all. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class ForestBenchmark {
    private static final int TREE = 100;

    @Param({"1000", "10000", "100000"})
    public int entities;

    @Param({"false", "true"})
    public boolean threads;

    private World world;
    private TransformSystem transforms;

    @Setup
    public void plant() {
        world = new World(new Snapshot(
                Snapshot.EMPTY.root(),
                IntStream.range(0, entities)
                        .mapToObj(i -> EntityData.named("e" + i, "")
                                .with(
                                        Components.TREE_POSITION,
                                        new TreePosition(
                                                i % TREE == 0 ? "" : "e" + (i - i % TREE + (i % TREE - 1) / 3), i, i))
                                .with(Components.TRANSFORM, Transform.at(5, 0).withRotation(i)))
                        .toList()));
        transforms = new TransformSystem(world, threads ? 0 : Integer.MAX_VALUE);
        transforms.setBlend(1);
    }

    @Benchmark
    public void turnAllRoots() {
        world.root()
                .children()
                .forEach(root -> world.set(
                        root,
                        Components.TRANSFORM,
                        root.transform().withRotation(root.transform().rotation() + 1)));
        transforms.afterFrame();
        world.journal().flush();
    }
}
