package dev.fermata.runtime.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Frames that the budget has pushed out of memory, and that are simulated again. */
class DroppedFramesTest {
    private static final int BUDGET = 64 << 10;
    private static final int FRAMES = 2000;

    @TempDir
    Path project;

    @Test
    void everyFrameComesBackAsItWasWithinTheBudget() {
        Rig rig = play(
                256 << 10,
                Rig.entity("A", "", "Hoarder"),
                Rig.entity("B", "", "Gun"),
                Rig.entity("C", "'body': {}", "Walker"));
        Map<Integer, String> commands = Map.of(
                0,
                "set B.transform.y 3",
                100,
                "press right; press fire",
                240,
                "set C.transform.x 5",
                300,
                "release right",
                500,
                "undo",
                700,
                "timescale 0.5",
                900,
                "destroy C");
        List<Snapshot> states = new ArrayList<>();
        List<Long> checksums = new ArrayList<>();
        for (int frame = 0; frame <= FRAMES; frame++) {
            rig.run(frame == 0 ? "" : "step").run(commands.getOrDefault(frame, ""));
            states.add(rig.bench.editable().world().snapshot());
            checksums.add(rig.play().history().checksum());
        }
        History history = rig.play().history();
        long inMemory = history.firstInMemory();
        assertThat(inMemory).isGreaterThan(1000);
        IntStream.concat(
                        IntStream.of(0, 240, (int) inMemory, (int) inMemory - 1, FRAMES),
                        new SplittableRandom(1).ints(40, 0, FRAMES))
                .forEach(frame -> {
                    rig.run("goto " + frame + "; expect frame == " + frame);
                    assertThat(states.get(frame)
                                    .changesTo(rig.bench.editable().world().snapshot()))
                            .isEmpty();
                    assertThat(history.checksum())
                            .isEqualTo(checksums.get(frame))
                            .isEqualTo(Disturbance.checksumFromScratch(rig));
                    assertThat(history.bytes()).isLessThanOrEqualTo(256 << 10);
                });
        assertThat(history.gaps()).isEmpty();
        assertThat(history.firstInMemory()).isEqualTo(inMemory);
        assertThat(history.last()).isEqualTo(FRAMES);
    }

    @Test
    void aDroppedFrameCanBeVisitedAgainAfterItsEntitiesHaveLostTheirNumbers() {
        Rig rig = play(256 << 10, Rig.entity("A", "", "Spinner"), Rig.entity("B", "", "Gun"))
                .run("step 59");
        String early = rig.ask("checksum");
        rig.run("step 2000; goto 60; goto 2059; destroy A; press fire; step 8000; goto 60");
        assertThat(rig.ask("back; checksum")).isEqualTo(early);
        rig.run("expect A.transform.rotation ~ 177");
    }

    @Test
    void stepsGoBothWaysThroughEveryFrameAndKnowWhatItChanged() {
        Rig rig = walked();
        for (int frame = FRAMES - 1; frame > 0; frame--) {
            rig.run("back; expect Hero.transform.x ~ " + 2 * frame);
            assertThat(rig.play().history().changesAtPlayhead())
                    .as("frame %d", frame)
                    .isNotEmpty();
        }
        rig.run("step " + (FRAMES - 1) + "; expect Hero.transform.x ~ " + 2 * FRAMES);
    }

    @Test
    void resumingFromADroppedFrameBeginsANewFuture() {
        Rig rig = walked().run("goto 300; resume; pause; step " + FRAMES);
        rig.run("goto 400; expect Hero.transform.x ~ 600; goto 200; expect Hero.transform.x ~ 400");
        assertThat(rig.play().history().last()).isEqualTo(300 + FRAMES);
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 120, 333})
    void anEditOfADroppedFrameIsRetakenAndUndone(int frame) {
        Rig rig = walked();
        String whole = rig.ask("checksum");
        rig.run("goto " + frame + "; set Hero.transform.y 9");
        assertThat(rig.play().history().last()).isEqualTo(frame);
        rig.run("goto 0; goto " + frame + "; retake; expect frame == 2000 and Hero.transform.y == 9");
        rig.run("goto 700; expect Hero.transform.y == 9; goto " + frame + "; undo");
        assertThat(rig.ask("retake; checksum")).isEqualTo(whole);
        rig.run("goto 700; expect Hero.transform.y == 0");
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void simulatingAgainLogsNothingPausesNowhereAndWritesNoFile() throws IOException {
        Path file = project.resolve("calls.txt");
        Rig.script(project, "Loud", """
                public void update(FrameInfo frame) {
                    entity().rotateBy(1);
                    if (frame.number() != 50) return;
                    Debug.log("fifty");
                    System.out.println("printed");
                    Debug.pause("here");
                    try {
                        java.nio.file.Files.writeString(java.nio.file.Path.of(java.net.URI.create("%s")), "x");
                    } catch (java.io.IOException failure) { throw new RuntimeException(failure); }
                }
                """.formatted(file.toUri()));
        PrintStream standard = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            Rig rig = play(BUDGET, Rig.entity("A", "", "Loud")).run("step 50; step " + FRAMES);
            Files.delete(file);
            rig.run("pausepoint Loud.java:3; pausewhen frame == 40").messages.clear();
            rig.run("goto 60; expect A.transform.rotation == 60");
            assertThat(rig.messages).isEmpty();
            assertThat(rig.play().hits()).isEmpty();
        } finally {
            System.setOut(standard);
        }
        assertThat(printed.toString(UTF_8).lines()).containsExactly("printed");
        assertThat(file).doesNotExist();
    }

    @Test
    void constantsKeepTheirIdentityInAGameThatGoesOnFromADroppedFrame() {
        Rig.script(project, "Turn", """
                static final Vec2 LEFT = new Vec2(-1, 0);
                static final Vec2 RIGHT = new Vec2(1, 0);
                Vec2 way = LEFT;
                public void update(FrameInfo frame) { way = way == LEFT ? RIGHT : LEFT; entity().moveBy(way.x(), 1); }
                """);
        Rig rig = play(BUDGET, Rig.entity("A", "", "Turn")).run("step " + FRAMES);
        String whole = rig.ask("checksum");
        assertThat(rig.ask("goto 301; back; retake; checksum")).isEqualTo(whole);
    }

    @Test
    void framesThatNoLongerSimulateAsTheyDidAreLost() {
        Rig rig = leaking().run("goto 400; expect A.transform.y == 0; goto 2000; goto 505");
        FrameRange gap = rig.play().history().gaps().get(0);
        assertThat(gap.first()).isBetween(490L, 500L);
        assertThat(rig.frame()).isEqualTo(gap.first() - 1);
        assertThat(rig.said(Message.Level.WARNING))
                .singleElement()
                .asString()
                .contains(gap + " can't be simulated again");
        assertThatThrownBy(() -> rig.run("goto 505")).hasMessageEndingWith("has lost " + gap);
        assertThat(rig.run("step").frame()).isEqualTo(gap.last() + 1);
        rig.run("expect A.transform.y == 500").bench.signals().back.emit(1L);
        rig.pulse(0);
        assertThat(rig.frame()).isEqualTo(gap.first() - 1);
        rig.run("goto 2000; expect A.transform.y == 500");
    }

    @Test
    void aSearchLeavesOutLostFramesAndMarksThem() {
        Rig rig = leaking();
        assertThat(rig.ask("find A.transform.y > 500"))
                .isEqualTo("no recorded frame has A.transform.y > 500, but some frames are lost");
        FrameRange gap = rig.play().history().gaps().get(0);
        assertThat(rig.ask("why A.transform.y")).endsWith("hasn't changed since frame " + (gap.last() + 1));
    }

    @Test
    void aRetakeFromADroppedFrameNoticesALaterDifference() {
        Rig rig = leaking().run("goto 10; retake");
        assertThat(rig.said(Message.Level.WARNING))
                .singleElement()
                .asString()
                .contains("the retake differs from the take before at frame 50");
    }

    @Test
    void framesOfOtherCodeAreLostButAReloadOfTheSameCodeLosesNone() {
        Rig.script(project, "Mover", "public void update(FrameInfo frame) { entity().moveBy(1, 0); }");
        Rig rig = play(BUDGET, Rig.entity("A", "", "Mover")).run("step 2000; reload; step 2000");
        rig.run("goto 10; expect A.transform.x == 10; goto 2010; expect A.transform.x == 2010; goto 4000");
        Rig.script(project, "Mover", "public void update(FrameInfo frame) { entity().moveBy(2, 0); }");
        rig.run("reload; step 2000; goto 4010; expect A.transform.x == 4020");
        assertThat(rig.play().history().gaps()).containsExactly(new FrameRange(0, 3999));
    }

    @Test
    void findWhyAndPlotCoverTheDroppedFrames() {
        Rig.script(project, "Once", """
                int mark;
                public void update(FrameInfo frame) {
                    entity().moveBy(1, 0);
                    if (frame.number() == 77) mark = 5;
                }
                """);
        Rig rig = play(BUDGET, Rig.entity("A", "", "Once")).run("step " + FRAMES);
        assertThat(rig.ask("why A.Once.mark")).isEqualTo("frame 77: A.Once.mark 0 → 5 by Once.java:5");
        rig.run("expect frame == 2000; find A.transform.x >= 30; expect frame == 30");
        assertThat(rig.play().queries().matches().orElseThrow().runs()).containsExactly(Map.entry(30L, 2000L));
        rig.run("plot A.transform.x; back");
        Curve curve = rig.play().queries().curves().get(0);
        assertThat(IntStream.rangeClosed(0, FRAMES).filter(frame -> curve.at(frame) != frame))
                .isEmpty();
        rig.run("find A.transform.x == 1999; expect frame == 1999");
    }

    @Test
    void theOldestStretchesAreGivenUpBeforeAnyTakesTooLongToSimulate() {
        World world = new World(Snapshot.EMPTY);
        world.write(EntityData.named("a", "A"));
        Checkpoints checkpoints = new Checkpoints(1000);
        RingRecorder recorder = new RingRecorder(world, new FramePacker(world));
        while (recorder.playhead() < 20_000) {
            checkpoints.addIfDue(recorder);
            recorder.record(() -> {});
            checkpoints.count(recorder.playhead(), 100, TimeUnit.MILLISECONDS.toNanos(10));
        }
        List<Stretch> stretches = checkpoints.stretchesUpTo(20_000, 0, new ChecksumSamples(0));
        assertThat(stretches)
                .hasSizeGreaterThan(4)
                .allMatch(each -> each.last() == each.end() && each.end() - each.first() <= 501);
    }

    private Rig leaking() {
        Rig.script(
                project,
                "Leak",
                "transient int calls; public void update(FrameInfo frame) { calls++; entity().moveBy(1, 0); if (frame.number() == 500) entity().moveBy(0, calls); }");
        return play(BUDGET, Rig.entity("A", "", "Leak")).run("step " + FRAMES);
    }

    private Rig walked() {
        Rig rig = play(BUDGET, Rig.entity("Hero", "", "Walker")).run("press right; step " + FRAMES + "; release right");
        assertThat(rig.play().history().firstInMemory()).isGreaterThan(1000);
        return rig;
    }

    private Rig play(long budget, String... entities) {
        Rig rig = Rig.of(project, entities);
        rig.bench.playMode().limitHistory(budget);
        return rig.run("play");
    }
}
