package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.scene.SaveFile;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TestSaveTest extends WindowTest {
    @Test
    void aPlaysStorageIsWrittenAndChosenForTheNextPlay() {
        click("#play");
        pulse(2);
        onFx(() -> context().playMode().current().orElseThrow().game().storage().put("coins", "7"));
        command("Keep the saved game for tests");
        keys(KeyCode.ENTER);
        assertThat(SaveFile.read(project.resolve("saves/test.save.json")).get("coins"))
                .contains("7");
        click("#stop");

        click(middle(".menu-bar .menu", "Play"));
        choose("Start from a saved game");
        choose("saves/test.save.json");
        click("#play");
        pulse(2);
        expect("scene.storage.coins == \"7\"");
    }
}
