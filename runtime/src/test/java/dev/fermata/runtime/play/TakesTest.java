package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Press;
import dev.fermata.runtime.take.TakeOutcome;
import dev.fermata.runtime.take.Takes;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Playtest;
import dev.fermata.runtime.world.Address;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakesTest {
    @TempDir
    Path project;

    private Rig rig;

    /** The hero moves by its speed in each frame in which right is held. */
    @BeforeEach
    void play() {
        Rig.script(project, "Hero", """
                public double speed = 1;
                int jumps;
                public void update(FrameInfo frame) {
                    if (input().held("right")) entity().moveBy(speed, 0);
                    if (input().pressed("jump")) { jumps++; Debug.log("jump"); Debug.pause(); }
                }
                """);
        rig = Rig.of(project, Rig.entity("Hero", "'tags': ['player']", "Hero")).run("play");
    }

    private TakeEditor editor() {
        return rig.play().takeEditor();
    }

    private List<String> lines(String command) {
        rig.messages.clear();
        return rig.run(command).messages.stream().map(Message::text).toList();
    }

    @Test
    void anEditSimulatesUpToThePlayheadWithoutPausingOrLogging() {
        rig.run("step 50; pausewhen Hero.transform.x > 3");
        assertThat(lines("input jump 5 6 down; input right 11 20 down")).isEmpty();
        rig.run("expect frame == 50 and Hero.transform.x == 10 and Hero.Hero.jumps == 1");
        assertThat(rig.play().take().messages()).containsKey(5L);
    }

    @Test
    void undoFindsAnEditOfInputFromAnyFrameAndInItsTurn() {
        rig.run("step 30; set Hero.transform.y 7; input right 11 20 down; set Hero.transform.y 9");
        rig.run("undo; expect Hero.transform.y == 7 and Hero.transform.x == 10");
        rig.run("goto 15; undo; expect frame == 15 and Hero.transform.x == 0");
        rig.run("redo; expect Hero.transform.x == 5; retake; expect Hero.transform.y == 7 and Hero.transform.x == 10");
    }

    @Test
    void aReturnToATakeThatIsCalledOffLeavesTheNextPlayAlone() {
        PlayMode playMode = rig.run("press right; step 10; stop").bench.playMode();
        for (Trigger callOff : List.of(playMode.signals().stop, playMode.signals().cancel)) {
            playMode.returnTo(playMode.takes().get(1));
            callOff.emit();
            rig.run("play; step 5; expect Hero.transform.x == 0; stop");
        }
        assertThat(playMode.takes().count()).isEqualTo(3);
    }

    @Test
    void stepsFollowInputThatWasDrawnAheadOfThePlayhead() {
        rig.run("step 30; goto 5; input right 11 40 down; expect frame == 5");
        rig.run("step 10; expect Hero.transform.x == 5; retake; expect frame == 40 and Hero.transform.x == 30");
    }

    @Test
    void onlyTheFirstEditOfAPlayedTakeBeginsAnother() {
        rig.run(
                "step 30; input right 11 20 down; input right 5 6 down; input right 5 6 down; step; input right 1 1 down");
        assertThat(lines("takes"))
                .containsExactly(
                        "take 1: 30 frames",
                        "take 2: 31 frames, from take 1 at frame 4",
                        "take 3: 31 frames, from take 2 at frame 0, current");
    }

    @Test
    void aDragIsOneStepOfUndoAndCanBeCancelled() {
        String before = rig.run("step 30").ask("checksum");
        for (boolean commits : List.of(false, true)) {
            TakeEditor.InputGesture drag = editor().begin("Draw press");
            for (long last : List.of(12L, 25L, 14L)) {
                drag.preview(track -> InputEdit.press(track, new Press("right", 11, last)));
                rig.run("expect frame == 30 and Hero.transform.x == " + (last - 10));
            }
            if (commits) {
                drag.commit();
                rig.run("undo");
            } else {
                drag.cancel();
            }
            assertThat(rig.ask("checksum")).isEqualTo(before);
            assertThat(rig.bench.playMode().takes().all()).hasSize(commits ? 2 : 1);
        }
    }

    @Test
    void handEditsAndMarkersMoveWithTheirFrames() {
        rig.run("press right; step 10; set Hero.Hero.speed 2; marker faster; step 10");
        editor().perform("Insert", track -> InputEdit.insert(track, 5, 3));
        rig.run("expect frame == 20 and Hero.transform.x == 27");
        assertThat(lines("marker")).containsExactly("frame 13: faster");

        assertThatThrownBy(() -> editor().perform("Delete", track -> InputEdit.delete(track, new FrameRange(12, 14))))
                .hasMessageContaining("frame 13 can't be deleted while it has a hand edit");
        rig.run("undo; expect frame == 20 and Hero.transform.x == 30");
        assertThat(lines("marker")).containsExactly("frame 10: faster");
        assertThat(lines("goto 3; undo; marker")).isEmpty();
    }

    @Test
    void aLongWayBackGoesOnOverSeveralPulses() {
        long[] clock = {0};
        rig = new Rig(rig.bench.document().file(), () -> clock[0] += 1_000_000).run("play; step 400");
        editor().perform("Draw", track -> InputEdit.press(track, new Press("jump", 300, 300)));
        editor().perform("Draw", track -> InputEdit.press(track, new Press("right", 1, 400)));
        assertThat(rig.play().history().playhead()).isLessThan(300);
        editor().perform("Erase", track -> InputEdit.erase(track, new Press("right", 1, 10)));
        rig.run("expect frame == 400 and Hero.transform.x == 390");
    }

    @Test
    void eachTakeKeepsItsOwnHandEdits() {
        rig.run("press right; step 10; set Hero.Hero.speed 3; step 10");
        String first = rig.ask("checksum");
        String second = rig.run("goto 5; resume; pause; step 3; set Hero.transform.y 4; step 9")
                .ask("checksum");
        Play play = rig.play();

        assertThat(rig.run("take 1").ask("checksum")).isEqualTo(first);
        assertThat(rig.run("take 2").ask("checksum")).isEqualTo(second);
        assertThat(rig.play()).isSameAs(play);
    }

    @Test
    void aStepThatReplacesRecordedInputKeepsTheOldTake() {
        rig.run("press right; step 20; release right; goto 5; set Hero.transform.y 1; step 4");
        assertThat(lines("takes")).hasSize(2);
        rig.run("take 1; expect Hero.transform.x == 20");
    }

    @Test
    void aTakeOutlastsStopAndPlaysInTheEditedScene() {
        rig.run("press right; step 5; press jump; step; step 14; stop; set Hero.Hero.speed 2");
        rig.run("take 1; expect frame == 20 and Hero.transform.x == 40");
        assertThat(lines("play; takes")).containsExactly("take 1: 20 frames", "take 2: 0 frames, current");
        rig.run("set Hero.transform.y 3; take 1; expect Hero.transform.x == 40 and Hero.transform.y == 0");
    }

    @Test
    void anOverdubTakesOneActionFromTheLiveInput() {
        rig.run(
                "press right; step 20; release right; goto 5; press left; overdub jump; step 3; press jump; step; release jump; step 99");
        rig.run("expect frame == 20 and Hero.transform.x == 20 and Hero.Hero.jumps == 1");
        assertThat(rig.play().take().presses("left", new FrameRange(1, 20))).isEmpty();
        rig.run("take 1; expect Hero.Hero.jumps == 0");
    }

    @Test
    void aValueThatIsTunedInALoopHoldsFromTheStartOfTheNextRound() {
        rig.run("press right; step 30; release right; loop 11 20; step 6; expect frame == 16");
        Gesture slider = rig.bench.editable().edits().begin("Tune");
        Address speed = new Address.OfPart("hero", "Hero").field("speed");
        slider.write(speed, Value.of(2.0));
        rig.run("step 14; expect frame == 20 and Hero.transform.x == 30");
        slider.write(speed, Value.of(3.0));
        slider.commit();
        rig.run("resume; step 10; expect frame == 20 and Hero.transform.x == 40");
        rig.run("undo; step 10; expect Hero.transform.x == 20; loop off; retake; expect frame == 30");
        assertThat(lines("takes")).hasSize(1);
    }

    @Test
    void takesAreComparedAndJudgedByThePlaysGoals() {
        rig.run(
                "step 30; goal Hero.transform.x > 5; input left 3 4 down; input right 11 20 down; input jump 11 11 down");
        assertThat(lines("takes"))
                .containsExactly(
                        "take 1: 30 frames, 0 of 1 goal met",
                        "take 2: 30 frames, from take 1 at frame 2, 1 of 1 goal met, current");
        assertThat(lines("compare 1"))
                .containsExactly(
                        "frame 11 is the first that differs",
                        "  Hero.Hero.jumps is 0 in take 1 and 1 in take 2",
                        "  Hero.transform.x is 0 in take 1 and 1 in take 2");
    }

    @Test
    void anotherTakeGivesPosesAndCurves() {
        rig.run("press right; step 10; plot Hero.transform.x; input right 1 10 up");
        Takes.Entry first = rig.bench.playMode().takes().get(1);
        rig.play().takeRuns().follow(List.of(), List.of(first), Optional.of(first));

        TakeOutcome outcome = rig.play().takeRuns().outcome(first).orElseThrow();
        assertThat(outcome.curves().get(0).at(7)).isEqualTo(7);
        assertThat(outcome.poseAt(99)
                        .orElseThrow()
                        .entities()
                        .get(0)
                        .transform()
                        .x())
                .isEqualTo(10);
    }

    @Test
    void aNamedTakeIsSavedAsARecordingWithItsMarkers() {
        rig.run("press right; step 10; marker \"a \\ note\"; stop; take 1 best run");
        Path file = project.resolve("recordings/best run.recording.json");
        Playtest.replay(file);
        assertThat(lines("replay \"" + file + "\"; marker")).containsExactly("frame 10: a \\ note");
        assertThatThrownBy(() -> rig.run("take 2 best run")).hasMessageContaining("with this name already");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "input rigth 1 2 down|there is no action",
                "input right 0 2 down|from 1 on",
                "input right 5 2 down|the earlier first",
                "input right 1 2 held|usage: input",
                "input right 1 99999999999 down|a take ends by frame",
                "take 7|the last is take 1",
                "loop 2 50|within the take",
                "overdub jump|the take ends here"
            })
    void badCommandsAreRefusedAndChangeNothing(String command, String reason) {
        rig.run("step 5");
        assertThatThrownBy(() -> rig.run(command)).isInstanceOf(BadInput.class).hasMessageContaining(reason);
        assertThat(lines("takes")).containsExactly("take 1: 5 frames, current");
    }
}
