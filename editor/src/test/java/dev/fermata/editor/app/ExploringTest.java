package dev.fermata.editor.app;

import dev.fermata.editor.panel.explore.ExploreFeature;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ExploringTest extends WindowTest {
    @Test
    void aClickOnAReachedSpotPlaysTheRouteThereUnlessShiftIsDown() {
        onFx(() -> context().settings().number(ExploreFeature.FRAMES, 0).set(1000));
        command("Explore");
        pulse(3);

        robot.press(KeyCode.SHIFT);
        click(at(-215, 150));
        robot.release(KeyCode.SHIFT);
        pulse(2);
        expect("state == editing");

        click(at(-215, 150));
        pulse(60);
        expect("state == paused and Hero.transform.x >= -224 and Hero.transform.x < -208");
    }
}
