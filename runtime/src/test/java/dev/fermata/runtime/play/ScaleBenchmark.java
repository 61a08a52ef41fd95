package dev.fermata.runtime.play;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.project.ParsedScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** How the work grows with the scene: spinning entities, flat or in chains of 1,000, with 100 frames recorded. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@Fork(1)
public class ScaleBenchmark {
    private static final int FRAMES = 100;

    /** Entities, and how deep they are. */
    @Param({"10000 1", "100000 1", "100000 1000"})
    public String size;

    private Path project;
    private Path scene;
    private Rig rig;

    @Setup
    public void open() throws IOException {
        int[] numbers =
                Arrays.stream(size.split(" ")).mapToInt(Integer::parseInt).toArray();
        project = Files.createTempDirectory("fermata-bench");
        scene = Rig.writeScene(
                project,
                IntStream.range(0, numbers[0])
                        .mapToObj(i -> Rig.entity(
                                "E" + i,
                                "'transform': {'x': 1}, 'shape': {}"
                                        + (i % numbers[1] == 0 ? "" : ", 'parent': 'e" + (i - 1) + "'"),
                                "Spinner"))
                        .toArray(String[]::new));
        rig = new Rig(scene).run("step " + FRAMES);
    }

    @TearDown
    public void close() throws IOException {
        Rig.delete(project);
    }

    @Benchmark
    public Object load() {
        return ParsedScene.read(scene);
    }

    @Benchmark
    public Object save() {
        return rig.run("save");
    }

    @Benchmark
    public Object play() {
        return rig.run("play; step 1");
    }

    @Benchmark
    public Object seek() {
        return rig.run("goto " + (rig.frame() + FRAMES / 2) % FRAMES);
    }

    @Benchmark
    public Object search() {
        return rig.run("find E999.transform.rotation < 0");
    }
}
