package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.console.Console;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TakeEditingTest extends WindowTest {
    /** The piano roll opens with this many frames. */
    private static final double FRAMES = 150;

    /** Right is held in the frames 11 to 30 of 60, and moves the hero by 2 in each. */
    @BeforeEach
    void openPianoRoll() {
        onFx(() -> Console.headless(context().playMode()).run("step 10; press right; step 20; release right; step 30"));
        pulse(1);
        shortcut(KeyCode.E);
        pulse(2);
    }

    /** The middle of a frame in an action's lane. */
    private Point2D cell(String action, int frame) {
        Region track = find("#timeline", Region.class);
        double x = fromFx(() -> track.localToScreen(18 + (frame - 0.5) / FRAMES * (track.getWidth() - 36), 0)
                .getX());
        return new Point2D(x, middle(".lane-names", action).getY());
    }

    @Test
    void pressesAreMovedStretchedAndDrawnWithTheMouse() {
        hold(cell("right", 20), cell("right", 55));
        expect("frame == 60 and Hero.transform.x == -220");
        keys(KeyCode.ESCAPE);
        robot.release(MouseButton.PRIMARY);
        expect("Hero.transform.x == -210");

        drag(cell("right", 30), cell("right", 35));
        expect("Hero.transform.x == -200");
        drag(cell("up", 50), cell("up", 46));
        expect("Hero.transform.x == -190 and Hero.Walker.releases == 1");
        shortcut(KeyCode.Z);
        expect("frame == 60 and Hero.transform.x == -200");
    }

    @Test
    void keysEditTheSelectedPressAndLeaveTheSelectedEntityAlone() {
        click(row("Hero"));
        click(cell("right", 20));
        keys(KeyCode.SHIFT, KeyCode.LEFT);
        keys(KeyCode.RIGHT);
        expect("frame == 60 and Hero.transform.x == -212");
        keys(KeyCode.DELETE);
        expect("Hero.transform.x == -250");
        keys(KeyCode.LEFT);
        expect("frame == 59");
    }

    @Test
    void anotherTakeIsComparedShownAsAGhostAndReturnedTo() {
        onFx(() -> Console.headless(context().playMode())
                .run("goto 0; set Hero.tags [\"player\"]; retake; input right 1 60 down"));
        click("#tab-takes");
        String empty = colorAt(-210, 150);
        click(".compare-take");
        pulse(3);
        assertThat(text("#first-difference")).isEqualTo("Take 1 → take 2: frame 1 is the first that differs");
        assertThat(colorAt(-210, 150)).isNotEqualTo(empty);

        click(middle("#takes", "Take 1"));
        expect("frame == 60 and Hero.transform.x == -210");
    }
}
