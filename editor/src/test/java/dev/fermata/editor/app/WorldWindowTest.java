package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WorldWindowTest extends WindowTest {
    @Test
    void aDoorMakesASecondLevelWhichIsPlacedAndOpenedInTheWorld() {
        command("Create door");
        keys(KeyCode.ENTER);
        pulse(3);
        click("#show-world");
        pulse(4);
        keys(KeyCode.PAGE_DOWN);
        keys(KeyCode.RIGHT);
        assertThat(text("#world-note")).startsWith("level.scene.json at 1, 0");
        keys(KeyCode.DELETE);
        assertThat(text("#world-note")).startsWith("Drag a level");
        expect("exists(Door)");
        keys(KeyCode.ENTER);
        pulse(2);
        assertThat(context().document().file()).hasFileName("level.scene.json");
    }
}
