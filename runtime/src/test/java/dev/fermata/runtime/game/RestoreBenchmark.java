package dev.fermata.runtime.game;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Headless frames of the meadow's recording in a second, going on from another snapshot every 100. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 8, time = 5)
@Measurement(iterations = 3, time = 3)
// The launchers give commands without a window this collector and this heap.
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseSerialGC", "-Xms256m"})
public class RestoreBenchmark {
    private MeadowCopy meadow;
    private final RandomGenerator random = new SplittableRandom(1);

    @Setup
    public void open() {
        meadow = new MeadowCopy();
    }

    @Benchmark
    @OperationsPerInvocation(MeadowCopy.STRETCH)
    public Object frames() {
        return meadow.play(random.nextInt(meadow.stretches()));
    }
}
