package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class PlayModeTest extends WindowTest {
    private static final String MOON = "#00ffff";

    @Test
    void playPauseDragStepStop() {
        click("#play");
        pulse(30);
        assertThat(lit()).containsExactly("play");
        click("#pause");
        pulse(100);
        assertThat(lit()).containsExactly("pause");
        assertThat(text("#badge")).isEqualTo("Paused at frame 30");
        assertThat(colorAt(0, 120)).isEqualTo(MOON);

        hold(at(15, -15), at(115, -55));
        assertThat(colorAt(100, 80)).as("the child follows before the release").isEqualTo(MOON);
        assertThat(colorAt(0, 120)).isNotEqualTo(MOON);
        robot.release(MouseButton.PRIMARY);
        expect("frame == 30 and Sun.Spinner.updates == 30 and Sun.transform.x == 100 and Sun.transform.y == -40");

        click("#step");
        expect(
                "state == paused and frame == 31 and Sun.Spinner.updates == 31 and Sun.transform.x == 100 and Sun.transform.rotation ~ 93");
        assertThat(text("#frame-counter")).isEqualTo("frame\u00a031  0.52\u00a0s");

        click("#stop");
        expect("state == editing and Sun.transform.x == 0 and Sun.transform.rotation == 0");
        assertThat(colorAt(120, 5)).isEqualTo(MOON);
        assertThat(lit()).isEmpty();

        click("#keep-ticked");
        expect("Sun.transform.x == 100 and Sun.transform.y == -40 and Sun.transform.rotation == 0");
        shortcut(KeyCode.Z);
        expect("Sun.transform.x == 0 and Sun.transform.y == 0");
    }

    @Test
    void aChildThatIsDraggedWhileItsParentTurnsStaysUnderThePointerAndUndoesInOneStep() {
        click("#play");
        hold(at(120, 0), at(-100, -100));
        pulse(40);

        expect("frame == 41 and Moon.world.x ~ -100 and Moon.world.y ~ -100");
        robot.release(MouseButton.PRIMARY);
        shortcut(KeyCode.Z);
        expect("Moon.transform.x == 120 and Moon.transform.y == 0");
    }

    @Test
    void scrubDragInThePastAndRetake() {
        keys(KeyCode.F5);
        robot.press(KeyCode.RIGHT);
        pulse(100);
        robot.release(KeyCode.RIGHT);
        pulse(20);
        Node track = find("#timeline");
        click(fromFx(() -> track.localToScreen(18 + (track.getLayoutBounds().getWidth() - 36) * 25 / 600, 25)));
        expect("state == paused and frame == 25 and Hero.transform.x == -200");
        assertThat(text("#badge")).isEqualTo("Paused at frame 25, 95 frames before the end of the take");

        drag(at(-190, 140), at(-190, 40));
        assertThat(text("#field-transform-y")).isEqualTo("50");
        click("#retake");
        pulse(10);
        expect("state == playing and frame == 35");
        pulse(200);
        expect("state == paused and frame == 120 and Hero.transform.x == -50 and Hero.transform.y == 50");
        click("#step-back");
        keys(KeyCode.SHIFT, KeyCode.F10);
        expect("frame == 118");
    }

    @Test
    void theSelectionSurvivesGoingBackPastItsBirth() {
        keys(KeyCode.SHIFT, KeyCode.F5);
        keys(KeyCode.F10);
        command("create circle");
        keys(KeyCode.SHIFT, KeyCode.F10);
        assertThat(selected()).isEmpty();
        keys(KeyCode.F10);
        assertThat(selected()).containsExactly("Circle");
    }

    @Test
    void aGameKeyThatIsHeldAtAPauseChangesNoToolTypesNothingAndIsReleasedOnce() {
        keys(KeyCode.E);
        keys(KeyCode.F5);
        robot.press(KeyCode.W);
        pulse(5);
        click("#pause");
        repeat(KeyCode.W);
        assertThat(fromFx(find("#rotate-tool", ToggleButton.class)::isSelected)).isTrue();
        click("#console-prompt");
        repeat(KeyCode.W);
        robot.release(KeyCode.W);
        assertThat(text("#console-prompt")).isEmpty();
        IntStream.range(0, 3).forEach(i -> click("#step"));
        expect("Hero.transform.x == -240 and Hero.Walker.releases == 1");
    }

    @Test
    void aKeyThatIsDownInPauseIsHeldInTheSteppedFrames() {
        keys(KeyCode.F10);
        click(at(-240, 140));
        robot.press(KeyCode.RIGHT);
        click("#step");
        click("#step");
        robot.release(KeyCode.RIGHT);
        click("#step");
        expect("frame == 3 and Hero.transform.x == -246");
    }

    @Test
    void theInspectorIsLiveButNeverOverwritesTypingAndAPauseLeavesTheFocus() {
        click(row("Sun"));
        click("#play");
        pulse(10);
        assertThat(text("#field-transform-rotation")).isEqualTo("30°");
        click("#field-transform-rotation");
        robot.write("1,", 0);
        pulse(10);
        click("#pause");
        robot.write("5", 0);
        keys(KeyCode.ENTER);
        expect("state == paused and Sun.transform.rotation == 1.5");
        keys(KeyCode.F9);
        assertThat(fromFx(() -> stage.getScene().getFocusOwner().getId()))
                .as("resuming gives the game the keys")
                .isEqualTo("viewport");
    }

    @Test
    void theConsoleCompletesRemembersAndReportsErrors() {
        click("#console-prompt");
        robot.write("step 7; set Su", 0);
        keys(KeyCode.TAB);
        robot.write("Sp", 0);
        keys(KeyCode.TAB);
        robot.write("speed 60; step", 0);
        keys(KeyCode.ENTER);
        pulse(3);
        expect("frame == 8 and Sun.transform.rotation ~ 22");
        keys(KeyCode.UP);
        assertThat(text("#console-prompt")).isEqualTo("step 7; set Sun.Spinner.speed 60; step");
        keys(KeyCode.DOWN);
        type("#console-prompt", "fly");
        pulse(1);
        assertThat(text("#status")).startsWith("unknown command \"fly\"");
    }

    /** What a keyboard sends while a key stays down. */
    private void repeat(KeyCode key) {
        onFx(() -> {
            Node owner = stage.getScene().getFocusOwner();
            owner.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", key.getChar(), key, false, false, false, false));
            owner.fireEvent(
                    new KeyEvent(KeyEvent.KEY_TYPED, key.getChar(), "", KeyCode.UNDEFINED, false, false, false, false));
        });
        pulse(1);
    }

    private List<String> lit() {
        return fromFx(() -> Stream.of("play", "pause").filter(this::isLit).toList());
    }

    private boolean isLit(String id) {
        Node button = find("#" + id);
        return button instanceof ToggleButton toggle
                ? toggle.isSelected()
                : button.getPseudoClassStates().contains(PseudoClass.getPseudoClass("on"));
    }

    @Test
    void undoBringsBackWhatTheKeepBarDiscarded() {
        click("#step");
        type("#console-prompt", "set Mark.transform.x 1; set Mark.transform.y 2");
        click("#stop");
        click("#keep-none");
        assertThat(find("#keep-bar").isVisible()).isFalse();
        assertThat(fromFx(() -> context().document().isUnsaved())).isFalse();

        shortcut(KeyCode.Z);
        assertThat(find("#keep-bar").isVisible()).isTrue();
        shortcut(KeyCode.Y);
        assertThat(find("#keep-bar").isVisible()).isFalse();
        shortcut(KeyCode.Z);
        click("#keep-bar .check-box");
        click("#keep-ticked");
        expect("Mark.transform.x == 250 or Mark.transform.y == -150");
        assertThat(fromFx(() -> context().document().isUnsaved())).isTrue();

        shortcut(KeyCode.Z);
        click("#keep-all");
        expect("Mark.transform.x == 1 and Mark.transform.y == 2");
    }
}
