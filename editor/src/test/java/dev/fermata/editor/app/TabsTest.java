package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.editor.viewport.ViewActions;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.TileLayer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TabsTest extends WindowTest {
    private static final String ROCK = "prefabs/Rock.prefab.json";
    private static final String TILESET = "sheet.tileset.json";

    @Test
    void eachTabKeepsItsOwnStateAndAllComeBackAfterACrash() {
        SafeFile.write(project.resolve("other.scene.json"), "{\"format\": 1, \"entities\": []}");
        drag(at(15, -15), at(45, -15));
        shortcut(KeyCode.C);
        runAction(ViewActions.ZOOM_IN);
        ViewTransform view = context().view().transform();

        open("other.scene.json");
        runAction(EditActions.PASTE);
        expect("entities == 2");
        shortcut(KeyCode.PAGE_UP);
        assertThat(selected()).containsExactly("Sun");
        assertThat(context().view().transform()).isEqualTo(view);
        runAction(EditActions.UNDO);
        expect("Sun.transform.x == 0 and entities == 4");
        runAction(EditActions.REDO);

        runAction(TabActions.SPLIT);
        assertThat(shown("#viewport", Node.class)).hasSize(2);
        click(middle(window.tabs().all().get(0).workspace().viewport()));
        assertThat(titles()).containsExactly(List.of("other ●"), List.of("test ●"));
        assertThat(text("#document-title")).contains("other");
        pulse(125);

        launch();
        assertThat(titles()).containsExactly(List.of("other"), List.of("test"));
        click("Recover");
        click("Recover");
        runAction(TabActions.CLOSE);
        assertThat(text(".question-title")).startsWith("Save the changes to");
        keys(KeyCode.ESCAPE);
        runAction(FileActions.SAVE_ALL);
        assertThat(titles()).containsExactly(List.of("other"), List.of("test"));
        assertThat(TextFile.read(project.resolve("other.scene.json"))).contains("Moon");
        assertThat(TextFile.read(project.resolve("test.scene.json"))).contains("{\"x\": 30}");
    }

    @Test
    void aPlayGoesOnBehindAPrefabAndATilesetAndTakesWhatIsSaved() throws IOException {
        ImageFile.write(project.resolve("sheet.png"), ImageFile.blank(48, 48));
        SafeFile.write(
                project.resolve(TILESET),
                Tileset.sheet("sheet.png", 16, 16, 0, 0, 3).text());
        SafeFile.write(
                project.resolve(ROCK),
                "{\"format\": 1, \"entities\": [{\"id\": \"r\", \"name\": \"Rock\", \"shape\": {}}]}");
        ActiveWorld scene = context().world();
        onFx(() -> {
            context()
                    .edits()
                    .perform(
                            "Place",
                            gesture -> scene.prefabEdits()
                                    .place(
                                            gesture,
                                            ROCK,
                                            Vec2.ZERO,
                                            scene.editable().world().root()));
            context()
                    .placer()
                    .createLayer(new Stamp(Map.of(new Cell(0, 0), TileCode.of(0, 0, 0)), List.of(TILESET))
                            .on(TileLayer.of(16, 16)));
        });
        runAction(PlayActions.PLAY);

        open(ROCK);
        click(row("Rock"));
        type("#field-shape-width", "77");
        open(TILESET);
        click("Solid");
        assertThat(titles()).containsExactly(List.of("test ●", "Rock ●", "sheet ●"));
        runAction(FileActions.SAVE_ALL);

        click(middle(".document-tab"));
        expect("state == playing and frame > 8 and Rock.shape.width == 77");
        assertThat(fromFx(() -> scene.tilesets().get(TILESET).orElseThrow().tiles()))
                .hasSize(1);
        runAction(EditActions.UNDO);
        runAction(EditActions.UNDO);
        expect("Rock.shape.width != 77");
        assertThat(fromFx(() -> scene.tilesets().get(TILESET).orElseThrow().tiles()))
                .isEmpty();
    }

    private void open(String file) {
        onFx(() -> window.open(project.resolve(file)));
        pulse(1);
        pulse(2);
    }

    private List<List<String>> titles() {
        return fromFx(() -> window.tabs().groups().stream()
                .map(group -> group.stream().map(tab -> tab.slot().getTitle()).toList())
                .toList());
    }
}
