package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.assets.AssetActions;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.render.ImageFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProjectWindowTest extends WindowTest {
    /** More than the half second that Problems waits for. */
    private static final int QUIET_PULSES = 35;

    @BeforeEach
    void addAnImage() {
        ImageFile.write(project.resolve("gem.png"), new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB));
        onFx(context().assets()::rescan);
        pulse(2);
        drag(asset("gem.png"), at(200, 100));
        shortcut(KeyCode.S);
    }

    @Test
    void filesAreOrganisedInAPauseByMouseAndKeys() {
        click("#step");
        click("#new-folder");
        enter("art");
        drag(asset("gem.png"), asset("art"));
        pulse(3);
        assertThat(project.resolve("test.scene.json")).content().contains("art/gem.png");

        runAction(AssetActions.MOVE);
        ListView<?> folders = find(".form-list", ListView.class);
        onFx(folders.getSelectionModel()::selectLast);
        assertThat(text("#asset-folder")).isEqualTo("scripts");
        onFx(folders.getSelectionModel()::clearSelection);
        assertThat(text("#asset-folder")).isEmpty();
        keys(KeyCode.ESCAPE);

        keys(KeyCode.F2);
        enter("ruby");
        assertThat(project.resolve("test.scene.json")).content().contains("art/ruby.png");
        shortcut(KeyCode.D);
        pulse(2);
        keys(KeyCode.DELETE);
        pulse(2);
        assertThat(home.resolve("state/trash/ruby-2.png")).exists();

        click(asset("ruby.png"));
        keys(KeyCode.DELETE);
        pulse(2);
        assertThat(texts(".question-title")).containsExactly("ruby.png: used in 1 place");
        keys(KeyCode.ESCAPE);
        click(row("Sun"));
        click(asset("ruby.png"));
        keys(KeyCode.SHIFT, KeyCode.F12);
        pulse(2);
        keys(KeyCode.ENTER);
        pulse(1);
        assertThat(selected()).containsExactly("gem");
        expect("state == paused and frame == 0");

        click("#stop");
        expect("gem.sprite.image == \"art/ruby.png\"");
        IntStream.range(0, 5).forEach(step -> shortcut(KeyCode.Z));
        expect("gem.sprite.image == \"gem.png\"");
        assertThat(project.resolve("art")).doesNotExist();
        assertThat(fromFx(context().document()::isUnsaved)).isFalse();
    }

    @Test
    void problemsLeadToTheirPlacesAndAreMended() throws IOException {
        pulse(QUIET_PULSES);
        Files.move(project.resolve("gem.png"), project.resolve("jewel.png"));
        onFx(context().project().scripts()::trust);
        onFx(() -> Console.headless(context().playMode()).run("set Hero.Walker.friend @mark; destroy Mark"));
        onFx(context().assets()::rescan);
        pulse(QUIET_PULSES);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B);
        assertThat(texts(".problem-text"))
                .hasSize(2)
                .anyMatch(text -> text.contains("its content is now in jewel.png"));

        click("Update its uses");
        pulse(QUIET_PULSES);
        expect("gem.sprite.image == \"jewel.png\"");
        click(".problem-place");
        assertThat(selected()).containsExactly("Hero");
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.B);
        shortcut(KeyCode.PERIOD);
        pulse(QUIET_PULSES);
        assertThat(texts(".problem-text")).isEmpty();
    }

    private Point2D asset(String name) {
        return middle("#assets", name);
    }

    private void enter(String text) {
        robot.write(text, 0);
        keys(KeyCode.ENTER);
        pulse(3);
    }
}
