package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ControlsTest extends WindowTest {
    @Test
    void typingFiltersASearchableMenuAndOnlyEnterChooses() {
        click(row("Mark"));
        click("#add-component");
        List.of(KeyCode.DOWN, KeyCode.DOWN, KeyCode.ESCAPE).forEach(this::keys);
        assertThat(texts(".section-title")).containsExactly("Transform");

        keys(KeyCode.DOWN);
        robot.write("walk", 0);
        keys(KeyCode.ENTER);
        assertThat(texts(".section-title")).containsExactly("Transform", "Walker");
    }

    @Test
    void aFormSaysWhatIsWrongWhileItIsTypedAndRefusesToSave() {
        shortcut(KeyCode.COMMA);
        robot.write("nowhere", 0);
        pulse(1);
        assertThat(texts(".problem")).containsExactly("The project has no scene nowhere.");
        keys(KeyCode.ENTER);
        assertThat(project.resolve("fermata.json")).doesNotExist();

        shortcut(KeyCode.A);
        keys(KeyCode.BACK_SPACE);
        assertThat(texts(".problem")).isEmpty();
    }

    @Test
    void aClickOnTheOverlaysOrAToolLeavesTheKeysWithTheGame() {
        keys(KeyCode.F5);
        click("#rotate-tool");
        click("#overlays");
        choose("Contact points");
        keys(KeyCode.ESCAPE);
        assertThat(fromFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("viewport");
    }

    @Test
    void aSmallWindowKeepsTheToolbarInOneRowAndAThirdOfTheSideForTheHierarchy() {
        onFx(() -> {
            stage.setWidth(1280);
            stage.setHeight(520);
        });
        pulse(3);
        assertThat(middle("#overlays").getY()).isCloseTo(middle("#play").getY(), within(3.0));
        assertThat(middle("#tab-assets").getY() - middle("#tab-hierarchy").getY())
                .isGreaterThan(140);
    }
}
