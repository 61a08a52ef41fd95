package dev.fermata.editor.panel.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TilesetModelTest extends ViewModelTest {
    private static final String FILE = "sheet.tileset.json";

    private Document document;
    private PlayMode ofTileset;
    private TilesetModel model;

    @BeforeEach
    void openTileset() {
        project.assets().tilesets().save(FILE, Tileset.sheet("sheet.png", 16, 16, 0, 0, 3));
        document =
                new Document(project, ParsedScene.readDocument(project.folder().resolve(FILE)));
        ofTileset = new PlayMode(document);
        model = new TilesetModel(document, ofTileset.activeWorld(), updates);
        pulse();
    }

    @Test
    void theFormStaysThroughItsOwnEditsAndFollowsAnUndoOrARefusal() {
        AtomicInteger rebuilds = count(model.formOutdated());
        setWeight("3");
        assertThat(rebuilds).hasValue(0);
        assertThat(document.isUnsaved()).isTrue();
        assertThat(project.assets().tilesets().get(FILE).orElseThrow().tiles()).isEmpty();

        assertThatThrownBy(() -> setWeight("-1")).isInstanceOf(BadInput.class);
        document.editable().edits().undo();
        pulse();
        assertThat(rebuilds).hasValue(2);
        assertThat(weights()).containsOnly(1.0);
    }

    @Test
    void pastingGivesTilesTheSettingsOfTheCopiedOnes() {
        setWeight("3");
        String one = model.copy();
        model.choose(new Area(0, 0, 1, 0));
        String two = model.copy();

        paste(one, new Area(0, 2, 1, 2));
        paste(two, new Area(2, 1, 2, 1));

        assertThat(weights()).containsExactly(3.0, 1.0, 1.0, 1.0, 1.0, 3.0, 3.0, 3.0, 1.0);
        assertThatThrownBy(() -> paste("words", new Area(0, 0, 0, 0))).hasMessageContaining("holds no tiles");
    }

    private void setWeight(String weight) {
        TileFormModel form = model.form().orElseThrow();
        model.enter(() ->
                form.apply(new TileFormModel.Input(Optional.empty(), Optional.empty(), weight, "", Fields.EMPTY)));
        ofTileset.settle();
        pulse();
    }

    private void paste(String text, Area at) {
        model.choose(at);
        model.paste(text, file -> model.layout().map(TilesetLayout::tileset));
        pulse();
    }

    private List<Double> weights() {
        TilesetLayout layout = model.layout().orElseThrow();
        return layout.ids().stream()
                .map(id -> layout.tileset().info(id).weight())
                .toList();
    }
}
