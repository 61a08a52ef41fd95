package dev.fermata.runtime.play;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;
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

/** A frame of scripted, spinning entities with history, beside the least that an entity system can do for the same. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class SpinBenchmark {
    /** All the state of an entity in artemis-odb. */
    public static class Spin extends Component {
        double rotation;
    }

    private static final class Spinning extends IteratingSystem {
        private ComponentMapper<Spin> spins;

        Spinning() {
            super(Aspect.all(Spin.class));
        }

        @Override
        protected void initialize() {
            spins = world.getMapper(Spin.class);
        }

        @Override
        protected void process(int entity) {
            spins.get(entity).rotation += 180 * world.delta;
        }
    }

    @Param({"10000", "100000"})
    public int entities;

    private Play play;
    private World artemis;

    @Setup
    public void open() throws IOException {
        play = spinning(entities);
        artemis = new World(new WorldConfiguration().setSystem(new Spinning()));
        artemis.setDelta(1f / 60);
        IntStream.range(0, entities).forEach(i -> artemis.createEntity().edit().create(Spin.class));
    }

    @Benchmark
    public Object withHistory() {
        return play.nextFrame();
    }

    @Benchmark
    public void bareArtemis() {
        artemis.process();
    }

    static Play spinning(int entities) throws IOException {
        Path project = Files.createTempDirectory("fermata-bench");
        Play play = Rig.of(
                        project,
                        IntStream.range(0, entities)
                                .mapToObj(i -> Rig.entity("E" + i, "'shape': {}", "Spinner"))
                                .toArray(String[]::new))
                .run("play")
                .play();
        Rig.delete(project);
        return play;
    }
}
