package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WorldWindowTest extends WindowTest {
    @Test
    void aDoorMakesASecondLevelWhichIsPlacedAndOpenedInTheWorld() {
        Address tags = new Address.OfField("hero", Components.INFO, "tags");
        onFx(() -> context()
                .edits()
                .perform("Tag", gesture -> gesture.write(tags, Value.Items.of(Stream.of(Value.of("player"))))));
        command("Create camera");
        assertThat(fromFx(() -> context()
                        .selection()
                        .single()
                        .orElseThrow()
                        .getOrInitial(ViewFeature.CAMERA)
                        .follow()))
                .isEqualTo("hero");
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
