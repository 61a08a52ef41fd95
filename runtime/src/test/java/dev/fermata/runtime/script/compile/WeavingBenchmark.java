package dev.fermata.runtime.script.compile;

import dev.fermata.api.Script;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.script.guard.Watchdog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

/** The same scripts with and without the watchdog's checks and the line probes, when no pausepoint is set. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(3)
public class WeavingBenchmark {
    /** A thousand steering boids, each with small calls, records and branches; and a tight loop over a grid. */
    private static final Map<String, String> BODIES = Map.of(
            "steering", """
            Vec2[] places = new Vec2[1000];
            Vec2[] speeds = new Vec2[1000];
            public void start() {
                Arrays.setAll(places, i -> new Vec2(i, i % 37));
                Arrays.fill(speeds, new Vec2(1, 2));
            }
            public void update(FrameInfo frame) {
                for (int i = 0; i < places.length; i++) {
                    Vec2 pull = towards(places[i], places[(i + 1) % places.length]);
                    speeds[i] = limited(speeds[i].plus(pull), 5);
                    places[i] = places[i].plus(speeds[i]);
                }
            }
            Vec2 towards(Vec2 from, Vec2 to) {
                Vec2 way = to.minus(from);
                return way.length() < 10 ? way.times(-0.1) : way.normalized();
            }
            Vec2 limited(Vec2 speed, double most) {
                if (speed.length() > most) {
                    return speed.normalized().times(most);
                }
                return speed;
            }
            """,
            "grid", """
            int[] cells = new int[128 * 128];
            public void update(FrameInfo frame) {
                for (int y = 1; y < 127; y++) {
                    for (int x = 1; x < 127; x++) {
                        int at = y * 128 + x;
                        int around = cells[at - 1] + cells[at + 1] + cells[at - 128] + cells[at + 128];
                        cells[at] = (around + x) & 255;
                    }
                }
            }
            """);

    @Param({"steering", "grid"})
    public String work;

    @Param({"false", "true"})
    public boolean woven;

    private Script script;

    @Setup
    public void compile() throws IOException, ReflectiveOperationException {
        Path project = Files.createTempDirectory("fermata-bench");
        Rig.script(project, "Work", BODIES.get(work));
        ScriptBuild plain = ScriptCompiler.compilePlain(List.of(project.resolve("scripts/Work.java")), List.of());
        script = new ScriptClasses(woven ? Weaving.of(plain) : plain, Watchdog.disabled())
                .find("Work")
                .orElseThrow()
                .create();
        script.start();
        Rig.delete(project);
    }

    @Benchmark
    public void update() {
        script.update(new Frame(1, 0, 0, 1.0 / 60, 1.0 / 60, false));
    }
}
