package dev.fermata.runtime.play;

import dev.fermata.runtime.MeadowRoute;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The meadow sample, played through both levels over and over for ten minutes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class DebuggerBenchmark {
    private static final int TEN_MINUTES = 36_000;

    /** A play of the first level that stands at frame 600. */
    @State(Scope.Thread)
    public static class TenSeconds {
        private Rig rig;

        @Setup
        public void play() {
            rig = new Rig(MeadowRoute.SCENE).run("play");
            new MeadowRoute(rig).levelOne();
            rig.run("goto 600");
        }
    }

    private Rig rig;
    private Recording recording;
    private String hero;
    private int drags;

    @Setup
    public void play() {
        recording = RecordingFile.read(MeadowRoute.SCENE.resolveSibling("recordings/both-levels" + Recording.ENDING));
        rig = new Rig(MeadowRoute.SCENE).run("play");
        while (rig.frame() < TEN_MINUTES) {
            new MeadowRoute(rig).levelOne().levelTwo();
            // The rig goes over all its messages after each command.
            rig.messages.clear();
        }
        System.out.printf(
                Locale.ROOT,
                "the recording has %d frames; 30 minutes take %.0f MB of history%n",
                recording.frames(),
                3.0 * TEN_MINUTES * (double) rig.play().history().bytes() / (double) rig.frame() / (1 << 20));
        hero = rig.run("goto 60").game().find("Hero").orElseThrow().id();
    }

    /** From an edit to the new path. */
    @Benchmark
    public Object ghostAfterADrag() {
        rig.run("set \"Crate 1\".transform.x " + (60 + drags++ % 30))
                .play()
                .ghost()
                .follow(Set.of(hero));
        return rig.play().ghost().latest();
    }

    /** The past hits of a line of the hero's jump, in the first level. */
    @Benchmark
    public Object hits(TenSeconds play) {
        play.rig.messages.clear();
        return play.rig.run("hits Hero.java:127");
    }

    /** From one step of a frame to another. */
    @Benchmark
    public Object stepInside(TenSeconds play) {
        return play.rig.run(drags++ % 2 == 0 ? "inside scripts" : "inside physics");
    }

    /** From an edit of the input ten seconds back to the new state at the playhead. */
    @Benchmark
    public Object inputEdit(TenSeconds play) {
        return play.rig.run("input fire 1 1 " + (drags++ % 2 == 0 ? "down" : "up"));
    }

    @Benchmark
    public Object findInTenMinutes() {
        return rig.run("find Hero.world.y > 5000 or Hero.Hero.jumpSpeed < 0");
    }

    @Benchmark
    public Object replay() {
        return Replay.of(recording, rig.bench.scripts().latest(), System::nanoTime);
    }
}
