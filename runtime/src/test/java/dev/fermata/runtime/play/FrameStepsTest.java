package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameStepsTest {
    @TempDir
    Path project;

    private final AtomicLong clock = new AtomicLong();

    private Rig open() {
        Rig.script(project, "Pusher", """
                public int pushes;
                List<Integer> log = new ArrayList<>();
                public void update(FrameInfo frame) { log.add(++pushes); entity().setVelocity(60 * pushes, 0); }
                """);
        return Rig.of(
                project,
                Rig.entity("One", "'body': {'gravityScale': 0}, 'collider': {}", "Pusher"),
                Rig.entity("Two", "'transform': {'y': 500}, 'body': {'gravityScale': 0}, 'collider': {}", "Pusher"));
    }

    @Test
    void theWorldShowsBetweenScriptsAndSystemsAndThePlayStaysWhole() {
        Rig rig = open().run("step 5; goto 2");
        String checksum = rig.ask("checksum");
        rig.run("""
                inside timers; expect frame == 2 and One.Pusher.pushes == 1
                inside Pusher.update on One; expect One.Pusher.log.size == 2 and One.body.vx == 120 and Two.Pusher.pushes == 1
                inside scripts; expect Two.body.vx == 120 and Two.transform.x ~ 1
                inside physics; expect Two.transform.x ~ 3
                inside input""");
        assertThat(rig.play().queries().steps().describePosition()).isEqualTo("after input, before timers");
        assertThat(rig.ask("checksum")).isEqualTo(checksum);
        assertThat(rig.play().history().last()).isEqualTo(5);
        rig.run("step; expect frame == 3 and One.Pusher.pushes == 3");
        assertThatThrownBy(() -> rig.run("inside physic")).hasMessageContaining("physics");
        assertThatThrownBy(() -> rig.run("inside 99")).hasMessageContaining("frame 3 has the steps 1 to");
        assertThatThrownBy(() -> rig.run("goto 0; inside")).hasMessageContaining("before anything has run");
    }

    @Test
    void aRoutineIsAStepOfItsOwnAfterAllUpdates() {
        Rig.script(project, "Door", """
                int opened;
                public void start() { game().start(() -> { dev.fermata.api.routine.Wait.frames(2); opened++; }); }
                """);
        Rig.of(project, Rig.entity("One", "", "Door")).run("""
                step 3
                inside scripts; expect One.Door.opened == 0
                inside Door.routine; expect One.Door.opened == 1
                inside routines; expect One.Door.opened == 1""");
    }

    @Test
    void anEditInsideAFrameIsMadeAtItsEndAndUndoneThere() {
        Rig rig = open().run("step 3; inside timers; set One.Pusher.pushes 10");
        assertThat(rig.bench.playMode().activeWorld().insideFrame()).isEmpty();
        rig.run("""
                expect One.Pusher.pushes == 10 and One.body.vx == 180 and frame == 3
                inside scripts; expect One.Pusher.pushes == 3
                undo; expect One.Pusher.pushes == 3 and One.transform.x ~ 6
                inside input; destroy Two; expect not exists(Two) and One.Pusher.pushes == 3
                undo; expect Two.Pusher.pushes == 3""");
    }

    @Test
    void aFrameIsTimedByClassWithFewClockReadsAndOnlyOnceSwitchedOn() {
        Rig.script(project, "Idle", "");
        Rig.script(project, "Rare", "");
        String[] entities = IntStream.range(0, 2000)
                .mapToObj(i -> Rig.entity("E" + i, "", i == 1500 ? "Rare" : "Idle"))
                .toArray(String[]::new);
        Rig rig = new Rig(Rig.writeScene(project, entities), () -> clock.addAndGet(1000)).run("step 2");
        FrameTimes times = rig.bench.playMode().frameTimes();
        assertThat(times.costsOf(2)).isEmpty();
        assertThatThrownBy(() -> rig.run("frametime")).hasMessageContaining("only the editor");

        times.switchOn();
        long before = clock.get();
        rig.run("step");
        assertThat((clock.get() - before) / 1000).as("clock reads").isLessThan(250);
        FrameTimes.Cost scripts = times.costsOf(3).get(0);
        assertThat(scripts.name()).isEqualTo("scripts");
        assertThat(scripts.scripts()).extracting(FrameTimes.Cost::name).containsExactly("Idle", "Rare");
        assertThat(scripts.scripts().stream()
                        .mapToDouble(FrameTimes.Cost::milliseconds)
                        .sum())
                .isCloseTo(scripts.milliseconds(), within(1e-6));
        assertThat(rig.run("frametime").said(Message.Level.INFO)).contains("    Rare 0.00 ms");

        rig.run("step 2; goto 3; set E0.transform.x 1").bench.settle();
        assertThat(times.frames()).isEqualTo(new FrameRange(3, 3));
    }
}
