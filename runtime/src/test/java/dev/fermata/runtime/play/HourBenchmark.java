package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.MeadowRoute;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.Clock;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The meadow sample, played through both levels over and over for an hour, within the default budget. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 3, time = 5)
@Fork(1)
public class HourBenchmark {
    private static final int HOUR = 3600 * Clock.FRAMES_PER_SECOND;

    private final RandomGenerator random = new SplittableRandom(1);
    private Play play;

    @Setup
    public void play() {
        Rig rig = new Rig(MeadowRoute.SCENE).run("play");
        while (rig.frame() < HOUR) {
            new MeadowRoute(rig).levelOne().levelTwo();
            // The rig goes over all its messages after each command.
            rig.messages.clear();
        }
        play = rig.play();
        System.out.printf(
                Locale.ROOT,
                "the first %d frames are dropped; the history takes %d MB%n",
                play.history().firstInMemory(),
                play.history().bytes() >> 20);
    }

    @TearDown
    public void checkNothingIsLost() {
        assertThat(play.history().gaps()).isEmpty();
    }

    /** With the pass that brings the world transforms up to date. */
    @Benchmark
    public void seekToADroppedFrame() {
        play.seek(random.nextLong(play.history().firstInMemory()));
        play.pausedPass();
    }
}
