package dev.fermata.editor.panel.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.SavedStamp;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.StampFile;
import dev.fermata.runtime.tiles.TerrainLayout;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TilesModelTest extends ViewModelTest {
    private Brush brush;
    private TilesModel model;
    private TilesetEdits tilesetEdits;
    private TilesetCommands commands;
    private String first;

    @BeforeEach
    void createModel() {
        brush = new Brush(project.assets().tilesets());
        model = new TilesModel(project.assets(), assets, selection, brush, updates);
        tilesetEdits = new TilesetEdits(project.folder(), project.assets().tilesets(), assets, world);
        commands = new TilesetCommands(model, tilesetEdits, project.assets().images(), reporter);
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
        paint();

        select("hero");
        model.open(first);
        model.choose(new Area(0, 0, 0, 0));
        expect("entities == 6 and \"Tiles 2\".tiles.width == 16");

        paint();
        String alike = tilesetEdits.createFromSheet("sheet.png", new SpriteSheet(24, 24, 0, 0));
        select("hero");
        model.open(alike);
        model.choose(new Area(0, 0, 1, 1));
        pulse();
        assertThat(selection.tileLayer().map(EntityNode::label)).contains("Tiles");
        assertThat(layout().file()).isEqualTo(alike);
    }

    @Test
    void aTerrainTakesOneActionGoesIntoTheBrushAndIsSolidUntilUndone() {
        AtomicInteger loaded = new AtomicInteger();
        updates.listen(model.brushLoaded(), sheet -> loaded.incrementAndGet());
        commands.makeTerrain();
        pulse();
        assertThat(model.terrains()).singleElement().matches(model::isChosen);
        assertThat(loaded).hasValue(1);
        assertThat(model.isSolid()).isTrue();
        Stamp painted =
                brush.over(TileLayer.of(16, 16), new Area(0, 0, 3, 2).cells().toList(), new Cell(0, 0));
        assertThat(new Area(0, 0, 3, 2).cells().map(painted.codes()::get).map(TileCode::id))
                .containsExactly(0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8);

        commands.toggleSolid();
        pulse();
        assertThat(model.terrains()).singleElement().matches(model::isChosen);
        assertThat(layout().tileset().tiles()).isEmpty();
        run("undo; undo");
        assertThat(model.terrains()).isEmpty();
    }

    @Test
    void aSheetOfCornersGetsItsTerrainWhenItBecomesATilesetAndCanBeReadOtherwise() {
        BufferedImage sheet = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        TerrainLayout corners = TerrainLayout.ofSize(4, 4).get(3);
        corners.tiles()
                .forEach(tile -> new Area(0, 0, 15, 15)
                        .cells()
                        .forEach(pixel -> sheet.setRGB(
                                tile.tile() % 4 * 16 + pixel.column(),
                                tile.tile() / 4 * 16 + pixel.row(),
                                -tile.marks().get(pixel.row() / 8 * 6 + pixel.column() / 8 * 2))));
        ImageFile.write(project.folder().resolve("cave.png"), sheet);

        commands.createFromSheet("cave.png", new SpriteSheet(16, 16, 0, 0));
        pulse();
        assertThat(brush.terrain().orElseThrow().set().kind()).isEqualTo(TerrainSet.Kind.CORNERS);
        assertThat(layout().tileset().info(0).polygons()).containsExactly(Outlines.corners(new Rect(0, 8, 8, 8)));

        choose(commands.layoutsFor(model.terrains().get(0)), "Read as 16 edges");
        assertThat(model.terrains()).singleElement().matches(model::isChosen);
        assertThat(layout().tileset().tiles())
                .hasSize(16)
                .allMatch(tile -> tile.polygons().isEmpty());
    }

    @Test
    void tilesFromAnywhereInTheSheetArePaintedAtRandom() {
        model.choose(new Area(0, 0, 1, 0));
        model.toggle(new Area(2, 2, 2, 2));
        model.toggle(new Area(1, 0, 1, 0));
        brush.random().set(true);

        Stamp painted =
                brush.over(TileLayer.of(16, 16), new Area(0, 0, 9, 9).cells().toList(), new Cell(0, 0));

        assertThat(painted.codes().values().stream().map(TileCode::id))
                .hasSize(100)
                .containsOnly(0, 8);
    }

    @Test
    void aStampIsSavedWithTheProjectAndEachStrokeTakesOneOfItsVariations() {
        StampsModel stamps = new StampsModel(project.assets().stamps(), brush, world);
        model.choose(new Area(0, 0, 1, 1));
        Optional<Edit> toSave = world.undoLog().latestToSave();
        stamps.add(brush.variations());
        assertThat(world.undoLog().latestToSave())
                .as("the scene has nothing new to save")
                .isEqualTo(toSave);
        model.choose(new Area(2, 0, 2, 0));
        stamps.addBrushTo(stamps.all().get(0));
        stamps.rename(stamps.all().get(0), "Bush");
        SavedStamp saved = StampFile.read(project.folder().resolve(StampFile.PATH))
                .stamps()
                .get(0);
        assertThat(saved)
                .isEqualTo(new SavedStamp("Bush", List.of(first), List.of(List.of("0 1", "3 4"), List.of("2")), false));

        stamps.takeUp(saved);
        Set<Integer> sizes = new HashSet<>();
        for (int stroke = 0; stroke < 20; stroke++) {
            sizes.add(brush.stamp().codes().size());
            brush.endStroke();
        }
        assertThat(sizes).containsOnly(1, 4);
        stamps.remove(saved);
        run("undo");
        assertThat(stamps.all()).singleElement().matches(stamps::isHeld);
    }

    @Test
    void aBrokenFileOfStampsIsNamedAndNeverOverwritten() {
        StampsModel stamps = new StampsModel(project.assets().stamps(), brush, world);
        model.choose(new Area(0, 0, 0, 0));
        SafeFile.write(stamps.file().file(), "{");

        assertThatThrownBy(() -> stamps.add(brush.variations())).isInstanceOf(BadInput.class);
        assertThat(model.hint()).startsWith(StampFile.PATH);
        assertThat(stamps.file().file()).hasContent("{");
    }

    @Test
    void aMissingImageIsNamed() {
        tilesetEdits.replaceImage(layout(), "sheet.png", "gone.png");
        pulse();
        assertThat(model.missingImage()).contains("gone.png");
        assertThat(model.hint()).startsWith("gone.png");
    }

    private void paint() {
        edits.perform(
                "Paint", gesture -> new TileEdit(gesture, selection.tileLayer().orElseThrow()).put(brush.stamp()));
    }

    private TilesetLayout layout() {
        return model.layout().orElseThrow();
    }
}
