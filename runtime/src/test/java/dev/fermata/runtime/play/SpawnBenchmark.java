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
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;

/** A frame of {@link BusyScene} and a change of parent, with history. It runs among 100 entities at rest and among many in turns, since a shared machine's speed drifts. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 4)
@Measurement(iterations = 4)
@Fork(1)
public class SpawnBenchmark {
    private static final int TURNS = 50;
    private static final int FRAMES_A_TURN = 100;

    @Param({"10000", "100000"})
    public int atRest;

    private Play few;
    private Play many;

    /** Each is its iteration's share of the microseconds a frame, and JMH adds those up. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Microseconds {
        public double amongFew;
        public double amongMany;
        private int frames;

        @Setup(Level.Iteration)
        public void begin(IterationParams params) {
            frames = params.getCount() * TURNS * FRAMES_A_TURN;
            amongFew = 0;
            amongMany = 0;
        }
    }

    @Setup
    public void open() throws IOException {
        few = play(100);
        many = play(atRest);
    }

    @Benchmark
    public void frame(Microseconds result) {
        for (int turn = 0; turn < TURNS; turn++) {
            result.amongFew += turn(few) / result.frames;
            result.amongMany += turn(many) / result.frames;
        }
    }

    private static Play play(int atRest) throws IOException {
        Path project = Files.createTempDirectory("fermata-bench");
        // The first spawn reads the prefab.
        Play play =
                BusyScene.open(project, atRest, "collider").run("play; step").play();
        Rig.delete(project);
        return play;
    }

    /** Returns the microseconds that it took. */
    private static double turn(Play play) {
        World world = play.editable().world();
        long began = System.nanoTime();
        for (int frame = 0; frame < FRAMES_A_TURN; frame++) {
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
            play.nextFrame();
        }
        return (double) (System.nanoTime() - began) / 1e3;
    }
}
