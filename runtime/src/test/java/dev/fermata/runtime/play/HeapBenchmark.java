package dev.fermata.runtime.play;

import dev.fermata.runtime.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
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

/** A frame with history, in which a script changes ten parts of a large state. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class HeapBenchmark {
    private static final Map<String, String> SCRIPTS = Map.of("array", """
            private final int[] cells = new int[1_000_000];
            public void update(FrameInfo frame) {
                for (int i = 0; i < 10; i++) cells[game().random().nextInt(cells.length)]++;
            }
            """, "objects", """
            static class Unit { int health; }
            private final List<Unit> units = new ArrayList<>();
            public void start() {
                for (int i = 0; i < 100_000; i++) units.add(new Unit());
            }
            public void update(FrameInfo frame) {
                for (int i = 0; i < 10; i++) units.get(game().random().nextInt(units.size())).health++;
            }
            """);

    @Param({"array", "objects"})
    public String state;

    private Play play;

    @Setup
    public void open() throws IOException {
        Path project = Files.createTempDirectory("fermata-bench");
        Rig.script(project, "Large", SCRIPTS.get(state));
        play = Rig.of(project, Rig.entity("Owner", "", "Large")).run("play").play();
        Rig.delete(project);
    }

    @Benchmark
    public Object frame() {
        return play.nextFrame();
    }
}
