package dev.fermata.runtime.play;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.game.RunningGame;
import dev.fermata.runtime.history.History;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** 10,000 entities that all spin: a frame with and without history, a step back, and a seek. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class HistoryBenchmark {
    private static final int ENTITIES = 10_000;

    /** Enough to fill the default budget. */
    private static final int FRAMES = 2000;

    /** Long enough that each side pays for its own garbage. */
    private static final int TURN = 500;

    private final RandomGenerator random = new SplittableRandom(1);
    private Path project;
    private Play play;
    private EditableWorld bareStage;
    private RunningGame bare;

    @Setup
    public void open() throws IOException {
        project = Files.createTempDirectory("fermata-bench");
        Rig rig = Rig.of(
                project,
                IntStream.range(0, ENTITIES)
                        .mapToObj(i -> Rig.entity("E" + i, "'transform': {'x': " + i + "}, 'shape': {}", "Spinner"))
                        .toArray(String[]::new));
        play = rig.run("play; step " + FRAMES).play();
        bareStage = EditableWorld.of(rig.bench.document().editable().world().snapshot());
        bare = new RunningGame(
                bareStage,
                play.schema().classes(),
                GameServices.forOwnThread(
                        new GameFiles(
                                rig.bench.document().file(),
                                bareStage.world().snapshot(),
                                rig.bench.scripts().classes()),
                        rig.bench.settings(),
                        () -> 0),
                message -> {});
        System.out.println("the budget holds "
                + (play.history().last() - play.history().first()) / Clock.FRAMES_PER_SECOND + " s");
    }

    @TearDown(Level.Trial)
    public void close() throws IOException {
        Rig.delete(project);
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @OperationsPerInvocation(FRAMES)
    @Measurement(iterations = 5)
    public void frame(Turns turns) {
        turns.take(FRAMES, TURN, () -> IntStream.range(0, TURN).forEach(i -> play.nextFrame()), () -> {
            for (int i = 0; i < TURN; i++) {
                bare.frame(FrameInput.NOTHING);
                bareStage.world().journal().flush();
            }
        });
    }

    /** With the pass that brings the world transforms up to date. */
    @Benchmark
    public void stepBack() {
        History history = play.history();
        play.seek(history.playhead() <= history.firstInMemory() + 1 ? history.last() : history.playhead() - 1);
        play.pausedPass();
    }

    @Benchmark
    public void seekAnywhere() {
        play.seek(random.nextLong(
                play.history().firstInMemory() + 1, play.history().last() + 1));
        play.pausedPass();
    }
}
