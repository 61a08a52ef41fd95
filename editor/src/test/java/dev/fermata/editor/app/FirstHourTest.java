package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import java.io.IOException;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What a new user tries, and would stumble over if it went otherwise. */
class FirstHourTest extends WindowTest {
    @Test
    void aCopyStepsAsideUnlessItsPlaceIsFree() {
        click(row("Hero"));
        shortcut(KeyCode.C);
        shortcut(KeyCode.D);
        shortcut(KeyCode.V);
        expect("\"Hero 2\".transform.x == -234 and \"Hero 2\".transform.y == 166 and \"Hero 3\".transform.x == -218");

        click(row("Hero"));
        shortcut(KeyCode.X);
        shortcut(KeyCode.V);
        expect("Hero.transform.x == -250");
    }

    @Test
    void aClickOnALockedChildPicksItsParent() {
        click(row("Moon"));
        keys(KeyCode.L);
        click(at(120, 0));

        assertThat(selected()).containsExactly("Sun");
    }

    @Test
    void theStatusBarCountsEditsAsTheKeepBarDoes() {
        click("#step");
        drag(at(-260, 140), at(-230, 100));
        pulse(16);
        assertThat(text("#status")).matches("You changed \\D+\\. Stop.*");

        click("#stop");
        assertThat(text("#keep-bar .notice-title")).matches("Keep your changes to \\D+");
    }

    @Test
    void aBodyBringsAColliderWhichFitsItsShape() {
        click(row("Moon"));
        click("#fold-shape");
        click("#fold-transform");
        click("#add-component");
        choose("Body");
        assertThat(fromFx(() -> stage.getScene().getFocusOwner().getId())).isEqualTo("fold-body");
        expect("Moon.collider.kind == circle and Moon.collider.radius == 12");
        assertThat(advice()).isEmpty();
    }

    @Test
    void anImageOfTheProjectBecomesATilesetThatIsChosenFromAndMadeSolidByKeys() throws IOException {
        ImageFile.write(project.resolve("ground.png"), ImageFile.blank(120, 72));
        onFx(context().assets()::rescan);
        pulse(2);
        rightClick("ground.png");
        choose("Make a tileset…");
        assertThat(text("#slice-cell-width")).isEqualTo("24");
        keys(KeyCode.ENTER);
        pulse(1);

        onFx(find("#tile-palette")::requestFocus);
        List.of(KeyCode.DOWN, KeyCode.DOWN, KeyCode.RIGHT).forEach(this::keys);
        keys(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(fromFx(() -> context().brush().stamp().codes().values().stream()
                        .map(TileCode::id)
                        .toList()))
                .containsExactlyInAnyOrder(6, 7);
        click(at(100, 100));
        assertThat(advice()).singleElement().asString().startsWith("None of its tiles collides");

        command("tiles are solid");
        assertThat(project.resolve("tilesets/ground.tileset.json")).content().contains("solid");
        assertThat(advice()).isEmpty();
    }

    @Test
    void listeningToABrokenSoundSaysWhy() {
        SafeFile.write(project.resolve("beep.wav"), "no sound");
        onFx(context().assets()::rescan);
        pulse(2);
        rightClick("beep.wav");
        choose("Listen");

        assertThat(text("#status")).contains("the sound \"beep.wav\"");
    }

    @Test
    void theGhostForgetsItsFormerPathWhenOtherKeysAreHeld() {
        click("#step");
        click(row("Hero"));
        keys(KeyCode.Q);
        onFx(() -> context().playMode().input().press("right"));
        keys(KeyCode.F10);
        pulse(2);
        assertThat(colorAt(-212, 150)).isEqualTo("#7ee7ff");

        onFx(() -> context().playMode().input().release("right"));
        pulse(2);
        assertThat(colorAt(-212, 150)).isEqualTo(colorAt(-214, 100));
    }

    @Test
    void aSmallWindowStillShowsThePlayControlsAndHoldsItsDialogs() {
        onFx(() -> {
            stage.setWidth(960);
            stage.setHeight(600);
        });
        pulse(1);
        pulse(1);
        assertThat(onScreen("#speed").getMaxX())
                .isLessThan(onScreen("#inspector").getMinX());
        assertThat(onScreen(".menu-bar").getMaxX())
                .isLessThanOrEqualTo(onScreen("#document-title").getMinX());

        keys(KeyCode.F1);
        assertThat(onScreen(".question").getHeight()).isLessThan(600);
        assertThat(onScreen(".question").getWidth()).isLessThan(960);
    }

    private Bounds onScreen(String query) {
        Node node = find(query);
        return fromFx(() -> node.localToScreen(node.getLayoutBounds()));
    }

    private List<String> advice() {
        return texts("#inspector .level-warning");
    }
}
