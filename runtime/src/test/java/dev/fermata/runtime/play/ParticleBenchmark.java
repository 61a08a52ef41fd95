package dev.fermata.runtime.play;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.render.WorldPainter;
import java.awt.image.BufferedImage;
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

/** A frame with history, in which spinning emitters keep 10,000 particles alive between them; and drawing that frame. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class ParticleBenchmark {
    private static final int SPINNERS = 100;
    private static final Rect VIEW = new Rect(-480, -270, 960, 540);

    /** How many of the spinning entities emit. */
    @Param({"0", "1", "100"})
    public int emitters;

    private final BufferedImage image = new BufferedImage(960, 540, BufferedImage.TYPE_INT_ARGB_PRE);
    private Play play;
    private WorldPainter painter;

    @Setup
    public void open() throws IOException {
        Path project = Files.createTempDirectory("fermata-bench");
        String emitter = "'emitter': {'variation': 0, 'speed': 200, 'spread': 360, 'rate': "
                + 10_000 / Math.max(1, emitters) + "}";
        Rig rig = Rig.of(
                project,
                IntStream.range(0, SPINNERS)
                        .mapToObj(i -> Rig.entity("E" + i, i < emitters ? emitter : "", "Spinner"))
                        .toArray(String[]::new));
        play = rig.run("play\nstep 90").play();
        painter = new WorldPainter(rig.bench.openProject().assets().newDrawListBuilder());
        Rig.delete(project);
    }

    @Benchmark
    public Object frame() {
        return play.nextFrame();
    }

    @Benchmark
    public Object draw() {
        painter.paint(
                image, Color.BLACK, play.editable().world(), play.editable().transforms(), VIEW, 1);
        return image;
    }
}
