package dev.fermata.runtime.play;

import dev.fermata.runtime.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

/** A frame of 100 spinning entities, alone and among many at rest. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class RestBenchmark {
    @Param({"0", "100000"})
    public int atRest;

    private Play play;

    @Setup
    public void open() throws IOException {
        Path project = Files.createTempDirectory("fermata-bench");
        play = Rig.of(
                        project,
                        IntStream.range(0, 100 + atRest)
                                .mapToObj(i -> i < 100
                                        ? Rig.entity("E" + i, "'shape': {}", "Spinner")
                                        : Rig.entity("E" + i, "'shape': {}"))
                                .toArray(String[]::new))
                .run("play")
                .play();
        Rig.delete(project);
    }

    @Benchmark
    public Object frame() {
        return play.nextFrame();
    }
}
