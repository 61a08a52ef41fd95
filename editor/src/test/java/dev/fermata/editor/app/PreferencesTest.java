package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class PreferencesTest extends WindowTest {
    @Test
    void aNewKeyAndAnIdeWorkAtOnceAndHelpOpens() {
        command("Preferences");
        onFx(() -> find("#external-editor", TextField.class).setText("code -g {file}:{line}"));
        click("#preferences-Keys");
        click("#keys-search");
        robot.write("my ide", 0);
        click("#set-key");
        keys(KeyCode.F9);
        assertThat(text("#key-conflicts")).startsWith("2 commands");
        click("#take-key");
        assertThat(shown("#key-conflicts", Node.class)).isEmpty();
        keys(KeyCode.ESCAPE);

        Path script = project.resolve("scripts/Spinner.java");
        onFx(() -> context().openScripts().open(script, 4));
        pulse(1);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.E);
        assertThat(started).isEmpty();
        keys(KeyCode.F9);
        assertThat(started).containsExactly("code -g " + script + ":4");
        expect("state == editing");
        assertThat(find("#open-in-ide").getAccessibleText()).endsWith("(F9)");

        keys(KeyCode.F1);
        robot.write("zoom", 0);
        assertThat(texts(".shortcut-list .label")).containsSubsequence("View", "Zoom in", "Zoom out", "Zoom to 100%");
        keys(KeyCode.ESCAPE);

        command("About");
        assertThat(text("#versions")).contains("Fermata", "JavaFX");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.SHIFT, KeyCode.F1);
        Stage manual = (Stage) find("#manual-search").getScene().getWindow();
        assertThat(manual.getTitle()).startsWith("Getting started");
        onFx(() -> shown(".manual-text .link", Node.class)
                .get(0)
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
        assertThat(find("#manual-back").isDisabled()).isFalse();
    }
}
