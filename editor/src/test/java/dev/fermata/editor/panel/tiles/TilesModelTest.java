package dev.fermata.editor.panel.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TilesModelTest extends ViewModelTest {
    private Brush brush;
    private TilesModel model;
    private TilesetEdits tilesetEdits;
    private String first;

    @BeforeEach
    void createModel() {
        brush = new Brush(project.assets().tilesets());
        model = new TilesModel(project.assets(), assets, selection, brush, updates);
        tilesetEdits = new TilesetEdits(project.folder(), project.assets().tilesets(), assets, world);
        pulse();
        assertThat(model.title()).isEqualTo("No tileset");
        first = tilesetEdits.createFromSheet("sheet.png", new SpriteSheet(16, 16, 0, 0));
        pulse();
    }

    @Test
    void theArrowsMoveTheChoiceWithinTheSheetAndShiftResizesIt() {
        model.moveChoice(new Vec2(1, 0), false);
        model.moveChoice(new Vec2(0, -1), false);
        model.moveChoice(new Vec2(1, 0), false);
        model.moveChoice(new Vec2(0, 1), true);
        assertThat(layout().idsIn(model.chosenArea().orElseThrow())).containsExactly(1, 4);
    }

    @Test
    void thePaletteFollowsTilesThatArePickedButLetsTheUserLeaveThem() {
        Stamp picked = layout().stamp(new Area(0, 0, 0, 0));
        String second = tilesetEdits.createFromImages("things", List.of("sheet.png"));
        model.open(second);
        brush.hold(picked);
        pulse();
        assertThat(layout().file()).isEqualTo(first);
        model.open(second);
        brush.endStroke();
        pulse();
        assertThat(layout().file()).isEqualTo(second);
        assertThat(model.chosenArea()).isEmpty();
    }

    @Test
    void choosingTilesMakesOneLayerOfTheirSize() {
        updates.listen(model.brushLoaded(), new LayerChooser(edits, selection, placer)::selectLayerFor);
        model.open(tilesetEdits.createFromSheet("sheet.png", new SpriteSheet(24, 24, 0, 0)));
        model.choose(new Area(0, 0, 0, 0));
        select("hero");
        model.choose(new Area(1, 1, 1, 1));
        expect("entities == 5 and Tiles.tiles.width == 24");
        assertThat(selection.tileLayer()).isPresent();
    }

    @Test
    void aTerrainInTheBrushFollowsItsTilesetAndUndoRemovesIt() {
        tilesetEdits.addTerrain(layout(), new Area(0, 0, 2, 2), "Ground");
        pulse();
        model.choose(model.terrains().get(0));
        tilesetEdits.addTerrain(layout(), new Area(0, 0, 1, 1), "Ground");
        pulse();
        assertThat(model.terrains()).singleElement().matches(model::isChosen);
        run("undo; undo");
        assertThat(model.terrains()).isEmpty();
    }

    @Test
    void aMissingImageIsNamed() {
        tilesetEdits.replaceImage(layout(), "sheet.png", "gone.png");
        pulse();
        assertThat(model.missingImage()).contains("gone.png");
        assertThat(model.hint()).startsWith("gone.png");
    }

    @Test
    void theFormGivesOtherTilesOnlyWhatWasChanged() {
        TileInfo other = TileInfo.plain(1)
                .withCollision(TileInfo.Collision.SOLID, List.of())
                .withWeight(3);
        TileFormModel form = new TileFormModel(layout().tileset().withTiles(List.of(other)), List.of(0, 1));
        assertThat(form.initial().collision()).isEmpty();
        Tileset changed = form.apply(new TileFormModel.Input(
                Optional.empty(), Optional.empty(), "1", form.framesOfAll(), Fields.of("damage", Value.of(2))));
        assertThat(changed.info(0).frames()).hasSize(2);
        assertThat(changed.info(1)).isEqualTo(other.withProperties(Fields.of("damage", Value.of(2))));
        assertThatThrownBy(() -> form.apply(
                        new TileFormModel.Input(Optional.empty(), Optional.empty(), "heavy", "", Fields.EMPTY)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("heavy");
    }

    private TilesetLayout layout() {
        return model.layout().orElseThrow();
    }
}
