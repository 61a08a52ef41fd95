package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimeDebuggerTest extends WindowTest {
    /** The hero stands for 10 frames, walks for 30 and stands for 10 more. */
    @BeforeEach
    void playATake() {
        click("#play");
        pulse(10);
        robot.press(KeyCode.RIGHT);
        pulse(30);
        robot.release(KeyCode.RIGHT);
        pulse(10);
        click("#pause");
        click(row("Hero"));
        expect("frame == 50 and Hero.transform.x == -190");
    }

    @Test
    void whoChangedThisLeadsToTheFrameAndTheLineAndThatFrameListsItsChanges() {
        rightClick("#field-transform-x");
        choose("Who changed this?");
        pulse(1);
        click(middle("#hits .tree-cell", "frame 40: -192 → -190 by Walker.java:6"));
        pulse(1);
        expect("frame == 40");
        assertThat(find(".code-area", CodeArea.class).getCurrentParagraph()).isEqualTo(5);
        click("#tab-frame-changes");
        pulse(1);
        assertThat(texts("#changes .label"))
                .contains("scripts: Walker", "Hero.transform.x", "-192 → -190")
                .noneMatch(text -> text.contains("Sun"));
    }

    @Test
    void aKeyGoesToAPastHitAndTheInspectorFollowsTheStepsOfItsFrame() {
        onFx(() -> Console.inWindow(context().playMode()).run("pausepoint Walker.java:6 if frame == 25"));
        pulse(3);
        keys(KeyCode.SHIFT, KeyCode.F4);
        expect("frame == 25 and Hero.transform.x == -220");
        command("Frame steps panel");
        pulse(2);
        click(middle("#frame-steps .list-cell", "motion"));
        pulse(1);
        assertThat(text("#badge")).startsWith("Inside frame 25: after motion");
        assertThat(text("#field-transform-x")).isEqualTo("-222");
        keys(KeyCode.F11);
        pulse(1);
        assertThat(text("#field-transform-x")).isEqualTo("-220");
    }

    @Test
    void aSearchLandsOnTheFirstMatchAndACurveIsPlotted() {
        click("#find-frame");
        robot.write("Hero.transform.x == -240 or frame == 33", 0);
        keys(KeyCode.ENTER);
        pulse(1);
        expect("frame == 15");
        keys(KeyCode.F3);
        expect("frame == 33");
        rightClick("#field-transform-x");
        choose("Plot on the timeline");
        pulse(2);
        assertThat(texts(".curve-names .link")).containsExactly("Hero.transform.x  -204");
    }

    @Test
    void theGhostPathFollowsADragWithTheOldOneBesideIt() {
        keys(KeyCode.Q);
        onFx(() -> context().playMode().signals().seek.emit(10L));
        pulse(2);
        assertThat(colorAt(-214, 150)).isEqualTo("#7ee7ff");
        hold(at(-260, 160), at(-260, 60));
        assertThat(List.of(colorAt(-214, 50), colorAt(-214, 150))).containsExactly("#7ee7ff", "#ff6a61");
    }

    @Test
    void aRecordingIsSavedWithItsGoalAndOpensOnTheTimeline() {
        command("Save recording");
        click("#goals");
        keys(KeyCode.ENTER);
        assertThat(text("#goals")).isEqualTo("\n");
        keys(KeyCode.ESCAPE);
        assertThat(shown("#goals", TextArea.class)).isEmpty();

        command("Save recording");
        onFx(() -> find("#goals", TextArea.class).setText("Hero.transform.x > -200"));
        keys(KeyCode.ENTER);
        pulse(1);
        Path file = project.resolve("recordings/test.recording.json");
        Playtest.replayGoals(file);
        click("#stop");
        chosen.add(file);
        shortcut(KeyCode.O);
        pulse(3);
        expect("state == paused and frame == 50 and Hero.transform.x == -190");
    }
}
