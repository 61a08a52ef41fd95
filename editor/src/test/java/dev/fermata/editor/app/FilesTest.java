package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.file.FileDrop;
import dev.fermata.editor.file.FileFeature;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.world.EntityData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class FilesTest extends WindowTest {
    @Test
    void closingAsksAndSaveSavesWhatIsBeingTyped() throws IOException {
        click(row("Mark"));
        click("#field-transform-x");
        robot.write("77", 0);
        onFx(window::quit);
        click("Cancel");
        assertThat(stage.isShowing()).isTrue();
        assertThat(text("#document-title")).isEqualTo("game / test.scene.json ●");
        onFx(window::quit);
        robot.clickOn(middle("Save"));
        assertThat(stage.isShowing()).isFalse();
        assertThat(Files.readString(project.resolve("test.scene.json"))).contains("{\"x\": 77, \"y\": -150}");
        assertThat(Folders.files(home.resolve("state/recovery"))).isEmpty();
    }

    @Test
    void theSelectedFramesAreExportedAsAGif() {
        click("#step");
        type("#console-prompt", "step 5");
        pulse(2);
        chosen.add(home.resolve("clip"));
        onFx(() -> context().selection().frames().set(Optional.of(new FrameRange(1, 9))));
        onFx(() -> context().actions().get(FileActions.EXPORT_GIF).run());
        pulse(1);
        assertThat(text("#gif-from")).isEqualTo("1");
        assertThat(text("#gif-to")).isEqualTo("5");
        assertThat(text("#gif-summary")).startsWith("0.1 seconds, ");
        TextField to = find("#gif-to", TextField.class);
        onFx(() -> to.setText("6"));
        keys(KeyCode.ENTER);
        assertThat(text(".question .problem")).isEqualTo("From and To are frames from 0 to 5.");
        onFx(() -> to.setText("1"));
        keys(KeyCode.ENTER);
        pulse(2);
        assertThat(ImageFile.size(home.resolve("clip.gif")).x()).isPositive();
    }

    @Test
    void workAndLayoutComeBackAfterACrash() {
        type("#console-prompt", "destroy Mark");
        shortcut(KeyCode.DIGIT2);
        command("light theme");
        pulse(180);
        launch();
        expect("exists(Mark)");
        click("Recover");
        expect("not exists(Mark)");
        assertThat(shown("#inspector", Node.class)).isEmpty();
        assertThat(context().settings().theme()).isEqualTo(Theme.LIGHT);
    }

    @Test
    void aBadFileLeavesTheOpenSceneAsItWas() {
        chosen.add(home.resolve("bad.scene.json"));
        SafeFile.write(chosen.get(0), "{\"format\": 1,\n\"entities\": 3}");
        shortcut(KeyCode.O);
        pulse(1);
        assertThat(text("#status")).endsWith("bad.scene.json:2: entities: expected a list in [ ], but found 3");
        expect("entities == 4");
    }

    @Test
    void entitiesAreCopiedIntoANewSceneWhichIsSavedUnderAnotherName() {
        click(row("Sun"));
        shortcut(KeyCode.C);
        shortcut(KeyCode.N);
        keys(KeyCode.ENTER);
        pulse(1);
        pulse(1);
        expect("entities == 0");
        onFx(() -> context().actions().get(EditActions.PASTE).run());
        chosen.add(project.resolve("other"));
        onFx(() -> context().actions().get(FileActions.SAVE_AS).run());
        assertThat(SceneFile.read(project.resolve("other.scene.json")).content().entities())
                .satisfies(
                        entities -> assertThat(entities).map(EntityData::label).containsExactly("Sun", "Moon"))
                .noneMatch(entity -> entity.id().equals("sun"));
    }

    @Test
    void aDroppedImageIsCopiedInAndPlacedAndADroppedFolderOpens() throws IOException {
        Path image = home.resolve("tree.png");
        ImageFile.write(image, ImageFile.blank(8, 8));
        Viewport viewport = window.workspace().viewport();
        FileDrop drop = FileFeature.fileDrop(context(), viewport);
        Point2D onScreen = at(50, 60);
        onFx(() -> drop.handle(List.of(image), viewport.localToScene(viewport.screenToLocal(onScreen))));
        expect("tree.sprite.image == \"images/tree.png\" and tree.world.y == 60");
        shortcut(KeyCode.S);
        new NewProject(NewProject.installedSamples()).create(home.resolve("next"), NewProject.EMPTY);
        onFx(() -> drop.handle(List.of(home.resolve("next")), Point2D.ZERO));
        pulse(1);
        pulse(1);
        expect("exists(Player)");
    }

    @Test
    void defaultsShowOnlyOnceTheProjectIsTrusted() {
        click(row("Sun"));
        assertThat(text("#field-Spinner-speed")).isEmpty();
        command("trust");
        assertThat(text("#field-Spinner-speed")).isEqualTo("180");
    }

    @Test
    void anUnexpectedFaultIsReportedAndTheEditorGoesOn() {
        onFx(() -> context().playMode().loop().stateChanged().connect(state -> {
            throw new IllegalStateException("planted");
        }));
        click("#step");
        pulse(1);
        assertThat(text("#status")).contains("planted");
        drag(at(15, -15), at(45, -15));
        expect("Sun.transform.x == 30");
        Folders.delete(home.resolve("state/errors.log"));
    }

    @Test
    void everyActionDoesSomethingNoTwoShareAKeyAndEveryIconIsExplained() {
        assertThat(context().actions().all()).allMatch(Action::isBound);
        // On a tile layer the first two take E and R from the tools for entities.
        // Shift with an arrow stretches the selected press, and selects frames while there is none.
        Set<String> sharing =
                Set.of(ToolActions.ERASER.id(), ToolActions.SELECT_CELLS.id(), "shorten-press", "lengthen-press");
        for (OperatingSystem each : OperatingSystem.values()) {
            assertThat(actionIds().stream()
                            .filter(act -> !sharing.contains(act.id()))
                            .flatMap(act -> act.keys(each).stream().map(keys -> Map.entry(act.control(), keys))))
                    .doesNotHaveDuplicates()
                    .noneMatch(keys -> keys.getValue().getAlt() == KeyCombination.ModifierValue.DOWN);
        }
        assertThat(fromFx(() -> robot.lookup(".icon").queryAllAs(Control.class)))
                .isNotEmpty()
                .allMatch(icon -> !icon.getAccessibleText().isBlank());
        Control play = find("#play", Control.class);
        robot.moveTo(play);
        assertThat(play.getTooltip().getText()).isEqualTo(play.getAccessibleText());
    }

    @Test
    void aSceneIsExportedToTiledAndImportedAgain() {
        chosen.add(home.resolve("level.tmx"));
        command("Export to Tiled");
        pulse(1);
        assertThat(text("#map-report")).contains("script");
        keys(KeyCode.ESCAPE);
        command("Import a Tiled");
        keys(KeyCode.ENTER);
        pulse(2);
        if (fromFx(() -> context().dialogs().isAsking())) {
            keys(KeyCode.ENTER);
        }
        pulse(1);
        pulse(1);
        assertThat(context().document().file()).isEqualTo(project.resolve("maps/level/level.scene.json"));
        expect("exists(Hero)");
    }

    @Test
    void theViewportGetsTheRoomAndZoomsAtThePointer() {
        Viewport viewport = window.workspace().viewport();
        assertThat(viewport.getWidth()).isGreaterThanOrEqualTo(0.6 * 1440);
        assertThat(viewport.getHeight()).isGreaterThanOrEqualTo(0.6 * 900);
        Point2D moon = at(120, 0);
        robot.moveTo(moon).scroll(3, VerticalDirection.UP);
        assertThat(context().view().transform().zoom()).isNotEqualTo(1);
        assertThat(at(120, 0).distance(moon)).isLessThan(1.5);
        robot.press(MouseButton.MIDDLE).moveBy(40, 10).release(MouseButton.MIDDLE);
        assertThat(at(120, 0).distance(moon.add(40, 10))).isLessThan(1.5);

        ViewTransform before = context().view().transform();
        command("Scrolling pans");
        robot.scroll(1, VerticalDirection.UP);
        assertThat(context().view().transform().zoom()).isEqualTo(before.zoom());
        assertThat(context().view().transform().center()).isNotEqualTo(before.center());
    }
}
