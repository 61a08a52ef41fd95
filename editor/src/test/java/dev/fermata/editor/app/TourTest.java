package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.start.StartFeature;
import dev.fermata.editor.tour.TourFeature;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.scene.NewProject;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** The start screen and the tour, on the keyboard alone. */
class TourTest extends WindowTest {
    /** One small sample stands in for the meadow. Its player needs no script to fall. */
    @Override
    Path samples() {
        Path samples = home.resolve("samples");
        SafeFile.write(samples.resolve("meadow/fermata.json"), "{\"format\": 1}");
        SafeFile.write(samples.resolve("meadow/meadow.scene.json"), """
                {"format": 1, "gravity": {"y": 100}, "entities": [
                  {"id": "hero", "name": "Hero", "tags": ["player"], "shape": {}, "body": {}},
                  {"id": "ledge", "name": "Ledge", "transform": {"x": 64, "y": 112}, "shape": {}}
                ]}""");
        return samples;
    }

    @Test
    void theStartScreenLeadsToTheTourWhichWaitsForEachStep() {
        runAction(StartFeature.START_SCREEN);
        List<String> choices = new NewProject(samples()).templates();
        pulse(choices.size());
        assertThat(shown(".start-picture ImageView", ImageView.class))
                .hasSameSizeAs(choices)
                .allMatch(view -> view.getImage() != null);
        assertThat(texts(".start-recent .start-name")).containsExactly("game");

        keys(KeyCode.ENTER);
        WaitForAsyncUtils.waitForFxEvents();
        assertStep("Play");
        keys(KeyCode.F5);
        assertStep("Run into trouble");
        keys(KeyCode.F5);
        assertStep("Play");
        keys(KeyCode.F5);
        pulse(30);
        assertStep("Run into trouble");
        pulse(15);
        assertStep("Pause");
        keys(KeyCode.F9);
        assertStep("Step");
        keys(KeyCode.F10);
        keys(KeyCode.LEFT);
        assertStep("Rewind");
        keys(KeyCode.PAGE_UP);
        assertStep("Change the level");
        keys(KeyCode.SHIFT, KeyCode.DOWN);
        assertStep("Retake");
        expect("Ledge.transform.y == 128");
        keys(KeyCode.F6);
        assertStep("Stop");
        keys(KeyCode.F5);
        assertStep("That's the tour");
        keys(KeyCode.ENTER);
        assertThat(shown(".tour-card", Node.class)).isEmpty();

        runAction(TourFeature.TOUR);
        assertStep("Play");
        keys(KeyCode.CONTROL, KeyCode.TAB);
        keys(KeyCode.ESCAPE);
        assertThat(shown(".tour-card", Node.class)).isEmpty();
    }

    private void assertStep(String title) {
        pulse(2);
        assertThat(text("#tour-title")).isEqualTo(title);
    }
}
