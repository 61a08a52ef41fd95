package dev.fermata.runtime.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    @TempDir
    Path project;

    @Test
    void goingBackAndForthGivesEveryStateAgainAndRunsNoScript() {
        Rig.script(project, "Loud", "public void update(FrameInfo frame) { Debug.log(1); }\n");
        Rig rig = Rig.of(
                        project,
                        Rig.entity("A", "", "Hoarder", "Loud"),
                        Rig.entity("B", "", "Gun"),
                        Rig.entity("C", "", "Hoarder"))
                .run("play");
        List<List<EntityData>> states = new ArrayList<>();
        List<Long> checksums = new ArrayList<>();
        for (int frame = 0; frame <= 400; frame++) {
            rig.run(frame == 0 ? "" : "step");
            states.add(rig.bench.editable().world().snapshot().entities());
            checksums.add(rig.play().history().checksum());
        }
        IntStream backThenRandom = IntStream.concat(
                IntStream.rangeClosed(0, 400).map(i -> 400 - i), new SplittableRandom(1).ints(100, 0, 401));
        backThenRandom.forEach(frame -> {
            rig.run("goto " + frame);
            assertThat(rig.bench.editable().world().snapshot().entities()).isEqualTo(states.get(frame));
            assertThat(rig.play().history().checksum())
                    .isEqualTo(checksums.get(frame))
                    .isEqualTo(Disturbance.checksumFromScratch(rig));
        });
        assertThat(rig.said(Message.Level.INFO)).hasSize(400);
        assertThat(checksums).doesNotHaveDuplicates();
    }

    @Test
    void longSeeksGiveEveryStateAgainWhetherTheHierarchyHasChangedOrNot() {
        Rig rig = Rig.of(
                        project,
                        IntStream.range(0, 1000)
                                .mapToObj(i ->
                                        Rig.entity("E" + i, i < 3 ? "'body': {}" : "", i == 0 ? "Hoarder" : "Spinner"))
                                .toArray(String[]::new))
                .run("play");
        Map<Integer, String> edits =
                Map.of(50, "set E9.transform.x 5", 90, "destroy E7", 130, "set E8.Spinner.speed 1");
        List<Snapshot> states = new ArrayList<>();
        for (int frame = 0; frame <= 180; frame++) {
            rig.run(frame == 0 ? "" : "step").run(edits.getOrDefault(frame, ""));
            states.add(rig.bench.editable().world().snapshot());
        }
        new SplittableRandom(1).ints(40, 0, 181).forEach(frame -> {
            rig.run("goto " + frame);
            assertThat(states.get(frame).changesTo(rig.bench.editable().world().snapshot()))
                    .isEmpty();
            assertThat(rig.play().history().checksum()).isEqualTo(Disturbance.checksumFromScratch(rig));
        });
    }

    @Test
    void resumingFromThePastPlaysOnWithLiveInput() {
        Rig rig = walker().run(
                        "press right; step 30; release right; goto 10; resume; step 5; expect frame == 15 and Hero.transform.x ~ 20; retake; expect frame == 15");
        assertThatThrownBy(() -> rig.run("goto 16"))
                .hasMessage("frame 16 is outside the history, which goes from 0 to 15");
    }

    @Test
    void anEditInThePastStartsANewTakeWhichKeepsInputAndLaterEdits() {
        Rig rig = walker().run(
                        "press right; step 20; set Hero.transform.y 7; set Rock.transform.x 1; set Rock.transform.y 1; step 20; goto 5");
        rig.run("set Hero.transform.x 1000; set Rock.transform.x 2");
        assertThat(rig.play().history().last()).isEqualTo(5);
        rig.run(
                "retake; expect frame == 40 and Hero.transform.x ~ 1070 and Hero.transform.y == 7 and Rock.transform.x == 2 and Rock.transform.y == 1");
        rig.run("goto 5; destroy Rock; retake; expect frame == 40");
        assertThat(rig.said(Message.Level.WARNING))
                .containsExactly("warning: a hand edit was skipped: @rock.transform.y: the entity doesn't exist");
    }

    @Test
    void anEditOfThisFrameLeavesTheLogAndAnEarlierOneIsReversedHere() {
        Rig rig = walker().run("step 10; set Rock.transform.x 1; step 10");
        String whole = rig.ask("checksum");
        assertThat(rig.ask("goto 5; set Rock.transform.x 2; undo; retake; checksum"))
                .isEqualTo(whole);
        rig.run(
                "undo; expect Rock.transform.x == 0; goto 15; expect Rock.transform.x == 1; retake; expect Rock.transform.x == 0");
        rig.run("redo; expect Rock.transform.x == 1");
    }

    @Test
    void aVisibleRetakeRunsAtTheChosenSpeedAndPausesAtItsEnd() {
        Rig rig = walker().run("press right; step 10; release right; goto 0; speed 2");
        rig.bench.signals().retake.emit();
        rig.pulse(0);
        rig.pulse(Rig.PULSE);
        rig.run("expect state == playing and frame == 2");
        IntStream.range(0, 20).forEach(i -> rig.pulse(Rig.PULSE));
        rig.run("expect state == paused and frame == 10 and Hero.transform.x ~ 20");
    }

    @Test
    void aRetakeThatDiffersNamesTheFirstFrameAndField() {
        Rig.script(
                project,
                "Leak",
                "transient int calls; public void update(FrameInfo frame) { calls++; if (frame.number() >= 7) entity().setPosition(0, calls); }\n");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Leak"))
                .run("play; step 10; goto 2; retake; expect frame == 10 and A.transform.y == 18");
        assertThat(rig.said(Message.Level.WARNING))
                .singleElement()
                .asString()
                .contains("at frame 7: A.transform.y was 7 and is now 15");
    }

    @Test
    void theOldestFramesLeaveMemoryWhenTheProjectsBudgetIsFull() {
        SafeFile.write(project.resolve(Project.FILE), "{\"historyMegabytes\": 1}");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Hoarder"), Rig.entity("B", "", "Gun"))
                .run("play; step 4000");
        History history = rig.play().history();
        String whole = rig.ask("checksum");
        assertThat(history.bytes()).isLessThanOrEqualTo(1 << 20);
        assertThat(history.firstInMemory()).isPositive();
        assertThat(rig.ask("goto 0; retake; checksum")).isEqualTo(whole);
    }

    @Test
    void aSceneAtRestRecordsNextToNothing() {
        Rig rig = Rig.of(
                        project,
                        IntStream.range(0, 2000)
                                .mapToObj(i -> Rig.entity("E" + i, "", "Walker"))
                                .toArray(String[]::new))
                .run("play; step 200");
        long before = rig.play().history().bytes();
        assertThat(rig.run("step 600").play().history().bytes() - before).isLessThan(600 * 100);
    }

    @Test
    void theChecksumIgnoresFieldsAtTheirDefault() {
        Rig rig = Rig.of(project, Rig.entity("A", "", "Spinner")).run("play; step 5");
        String plain = rig.ask("checksum");
        assertThat(rig.ask("set A.Spinner.speed 1; checksum")).isNotEqualTo(plain);
        assertThat(rig.ask("set A.Spinner.speed 180; checksum")).isEqualTo(plain);
        Rig.script(
                project,
                "Spinner",
                "public int added = 3; public double speed = 180; public void update(FrameInfo f) { entity().rotateBy(speed * f.deltaTime()); }");
        assertThat(rig.ask("play; step 5; checksum")).isEqualTo(plain);
    }

    @Test
    void aTrailHasWorldPositionsNewestFirst() {
        Rig rig = Rig.of(
                        project,
                        Rig.entity("Hero", "", "Walker"),
                        Rig.entity("Hat", "'parent': 'hero', 'transform': {'y': -9}"))
                .run("play; press right; step 3");
        assertThat(Trail.of(rig.play().history(), rig.node("hat")))
                .containsExactly(new Vec2(4, -9), new Vec2(2, -9), new Vec2(0, -9));
    }

    private Rig walker() {
        return Rig.of(project, Rig.entity("Hero", "", "Walker"), Rig.entity("Rock", ""))
                .run("play");
    }

    @Test
    void aTimeScaleThatIsGivenBeforeARetakeCountsFromItsFirstFrame() {
        Rig.of(project, Rig.entity("A", ""))
                .run("step 60; back 30; timescale 0.5; retake; expect frame == 60 and time ~ 0.75");
    }
}
