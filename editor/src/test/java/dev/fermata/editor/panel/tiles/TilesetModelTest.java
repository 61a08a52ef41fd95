package dev.fermata.editor.panel.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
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
    void theFormStaysThroughItsOwnEditsAndFollowsAnUndo() {
        AtomicInteger rebuilds = count(model.formOutdated());
        setWeight("3");
        assertThat(rebuilds).hasValue(0);
        assertThat(document.isUnsaved()).isTrue();
        assertThat(project.assets().tilesets().get(FILE).orElseThrow().tiles()).isEmpty();

        assertThatThrownBy(() -> setWeight("-1")).isInstanceOf(BadInput.class);
        document.editable().edits().undo();
        pulse();
        assertThat(rebuilds).hasValue(1);
        assertThat(weights()).containsOnly(1.0);
    }

    @Test
    void pastingGivesTilesTheSettingsOfTheCopiedOnes() {
        setWeight("3");
        String one = new TilesetClipboard(model).copy();
        model.choose(new Area(0, 0, 1, 0));
        String two = new TilesetClipboard(model).copy();

        paste(one, new Area(0, 2, 1, 2));
        paste(two, new Area(2, 1, 2, 1));

        assertThat(weights()).containsExactly(3.0, 1.0, 1.0, 1.0, 1.0, 3.0, 3.0, 3.0, 1.0);
        assertThatThrownBy(() -> paste("words", new Area(0, 0, 0, 0))).hasMessageContaining("holds no tiles");
    }

    @Test
    void severalTilesGetOnlyWhatIsChanged() {
        new ChosenTilesModel(model, List.of(0)).setShape(TileShape.SLOPE_UP);
        new ChosenTilesModel(model, List.of(0)).setProperties(Fields.of("kind", Value.of(2)));
        model.toggle(new Area(2, 2, 2, 2));
        ChosenTilesModel both = new ChosenTilesModel(model, model.chosen());
        assertThat(both.shared(TileInfo::collision)).isEmpty();

        both.setProperties(both.properties().with("damage", Value.of(1)));

        assertThat(info(0).collision()).isEqualTo(TileInfo.Collision.SOLID);
        assertThat(info(0).properties().names()).containsExactly("damage", "kind");
        assertThat(info(8)).isEqualTo(TileInfo.plain(8).withProperties(Fields.of("damage", Value.of(1))));
    }

    @Test
    void aStrokeOfCollisionSkipsNoTileAndIsOneStepOfUndo() {
        CollisionPen pen = new CollisionPen(model);
        PenTool tool = new PenTool(model, pen);
        pen.use(TileShape.TOP_HALF);
        drag(tool, at(2, 2), at(46, 2));
        assertThat(model.tileset().tiles()).extracting(TileInfo::id).containsExactly(0, 1, 2);
        assertThat(info(1).polygons()).containsExactly(Outlines.corners(new Rect(0, 0, 16, 8)));

        drag(tool, right(20, 2), right(20, 2));
        tool.press(at(2, 40));
        tool.cancel();
        assertThat(model.tileset().tiles()).extracting(TileInfo::id).containsExactly(0, 2);
        undo();
        undo();
        assertThat(model.tileset().tiles()).isEmpty();
    }

    @Test
    void probabilityAndPropertiesArePaintedOverABlock() {
        ProbabilityPen probability = new ProbabilityPen();
        probability.use("0,5");
        drag(new PenTool(model, probability), shift(20, 20), shift(40, 40));
        assertThat(weights()).containsExactly(1.0, 1.0, 1.0, 1.0, 0.5, 0.5, 1.0, 0.5, 0.5);

        PropertyPen properties = new PropertyPen();
        PenTool tool = new PenTool(model, properties);
        assertThatThrownBy(() -> tool.press(at(2, 2))).hasMessageContaining("add a property");
        properties.use(Fields.of("hurts", Value.of(true)));
        drag(tool, at(2, 2), at(2, 40));
        drag(tool, right(2, 20), right(2, 20));
        assertThat(PropertyPen.inUse(model.tileset())).containsExactly(Map.entry(properties.properties(), 2));
    }

    @Test
    void terrainIsPaintedOnCornersAndTheMissingPatternsAreCounted() {
        TerrainSetsModel terrains = new TerrainSetsModel(model);
        PenTool tool = new PenTool(model, new TerrainPen(terrains));
        drag(tool, at(8, 8), at(24, 8));
        assertThat(marks(0)).containsExactly(0, 0, 0, 0, 1, 1, 0, 0, 0);
        assertThat(marks(1)).containsExactly(0, 0, 0, 1, 1, 0, 0, 0, 0);
        assertThat(terrains.missingPatterns()).hasSize(45);

        terrains.removeSet();
        terrains.addSet(TerrainSet.Kind.CORNERS);
        drag(tool, shift(2, 2), shift(2, 2));
        terrains.addTerrain();
        drag(tool, at(14, 14), at(14, 14));
        assertThat(marks(0)).containsExactly(1, 0, 1, 0, 2, 0, 1, 0, 2);
        terrains.rename(2, "Sand");
        assertThatThrownBy(() -> terrains.rename(1, "Sand")).isInstanceOf(BadInput.class);
        terrains.removeTerrain(1);
        assertThat(marks(0)).containsExactly(0, 0, 0, 0, 1, 0, 0, 0, 1);
        assertThat(terrains.terrain().orElseThrow().name()).isEqualTo("Sand");
    }

    @Test
    void polygonsAreDrawnAndEditedOnTheirTile() {
        PolygonTool tool = new PolygonTool(model);
        Stream.of(at(24, 8), at(16.2, 15.8), at(24, 8), at(40, 30), at(16, 16))
                .forEach(point -> drag(tool, point, point));
        assertThat(info(1).polygons()).containsExactly(List.of(new Vec2(0, 16), new Vec2(8, 8), new Vec2(16, 16)));
        assertThat(info(1).collision()).isEqualTo(TileInfo.Collision.SOLID);

        drag(tool, at(24, 8), at(24, 6));
        drag(tool, at(24, 16), at(24, 13));
        drag(tool, at(17, 1), at(20, 4));
        assertThat(info(1).polygons())
                .containsExactly(
                        List.of(new Vec2(8, 13), new Vec2(0, 16), new Vec2(8, 6), new Vec2(16, 16)),
                        Outlines.corners(new Rect(1, 1, 3, 3)));

        drag(tool, right(18.5, 2.5), right(18.5, 2.5));
        drag(tool, right(24, 13), right(24, 13));
        assertThat(info(1).polygons()).extracting(List::size).containsExactly(3);
        undo();
        undo();
        assertThat(info(1).polygons()).hasSize(2);
    }

    @Test
    void polylinesAreDrawnAndEditedBesideThePolygons() {
        PolygonTool tool = new PolygonTool(model);
        tool.setDrawsClosed(false);
        Stream.of(at(0, 16), at(8, 8), at(16, 16), at(16, 16)).forEach(point -> drag(tool, point, point));
        drag(tool, at(2, 6), at(14, 6));
        tool.setDrawsClosed(true);
        drag(tool, at(1, 1), at(4, 3));

        drag(tool, at(8, 6), at(8, 4));
        drag(tool, at(16, 16), at(16, 12));
        tool.flip(true);
        assertThat(info(0).polygons()).hasSize(1);
        assertThat(info(0).polylines())
                .containsExactly(
                        List.of(new Vec2(16, 16), new Vec2(8, 8), new Vec2(0, 12)),
                        List.of(new Vec2(14, 6), new Vec2(8, 4), new Vec2(2, 6)));

        Stream.of(right(13.5, 2), right(12, 12), right(8, 4)).forEach(point -> drag(tool, point, point));
        assertThat(TileOutline.allOf(info(0)))
                .containsExactly(new TileOutline(List.of(new Vec2(14, 6), new Vec2(2, 6)), false));
        assertThat(info(0).collision()).isEqualTo(TileInfo.Collision.SOLID);
        drag(tool, right(2, 6), right(2, 6));
        assertThat(info(0)).isEqualTo(TileInfo.plain(0));
    }

    @Test
    void aRectangleThatIsDraggedBackToNothingLeavesTheTileAsItWas() {
        new ChosenTilesModel(model, List.of(0)).setCollision(TileInfo.Collision.ONE_WAY);
        TileInfo before = info(0);
        PolygonTool tool = new PolygonTool(model);

        tool.press(at(2, 2));
        tool.drag(at(10, 10));
        tool.drag(at(2, 10));
        tool.release();

        assertThat(info(0)).isEqualTo(before);
    }

    @Test
    void aDraggedPolygonStaysInItsTileWhereItsCornersCanBeReached() {
        PolygonTool tool = new PolygonTool(model);
        drag(tool, at(2, 2), at(10, 10));

        drag(tool, at(4, 8), at(15, 1));

        assertThat(info(0).polygons()).containsExactly(Outlines.corners(new Rect(8, 0, 8, 8)));
    }

    @Test
    void thePenKeepsItsTerrainWhenAnEarlierOneIsDeleted() {
        TerrainSetsModel terrains = new TerrainSetsModel(model);
        terrains.addSet(TerrainSet.Kind.CORNERS);
        terrains.addTerrain();
        terrains.addTerrain();
        terrains.use(0, 2);

        terrains.removeTerrain(1);

        assertThat(terrains.terrain().orElseThrow().name()).isEqualTo("sheet 2");
    }

    @Test
    void aDragAnimatesATileAndItsFramesAreEdited() {
        TileAnimationModel animation = new TileAnimationModel(model);
        drag(animation.tool(), at(2, 20), at(40, 20));
        animation.setAllMilliseconds("100");
        drag(animation.tool(), shift(2, 2), shift(2, 2));
        animation.move(3, -1);
        animation.remove(1);
        animation.setMilliseconds(0, "250");

        assertThat(info(3).frames())
                .containsExactly(new TileInfo.Shown(3, 0.25), new TileInfo.Shown(0, 0.1), new TileInfo.Shown(5, 0.1));
        assertThat(animation.shownAt(0.3)).contains(0);
        assertThatThrownBy(() -> animation.setMilliseconds(0, "0")).hasMessageContaining("above 0");
    }

    private static SheetTool.Point at(double x, double y) {
        return new SheetTool.Point(new Vec2(x, y), 0.5, false, false, false);
    }

    private static SheetTool.Point right(double x, double y) {
        return new SheetTool.Point(new Vec2(x, y), 0.5, true, false, false);
    }

    private static SheetTool.Point shift(double x, double y) {
        return new SheetTool.Point(new Vec2(x, y), 0.5, false, true, false);
    }

    private static void drag(SheetTool tool, SheetTool.Point from, SheetTool.Point to) {
        tool.press(from);
        tool.drag(to);
        tool.release();
    }

    private void undo() {
        ofTileset.publish();
        document.editable().edits().undo();
        ofTileset.publish();
        pulse();
    }

    private TileInfo info(int id) {
        return model.tileset().info(id);
    }

    private List<Integer> marks(int id) {
        return model.tileset().terrainSets().get(0).marksByTile().get(id);
    }

    private void setWeight(String weight) {
        new ChosenTilesModel(model, model.chosen()).setProbability(weight);
        ofTileset.settle();
        pulse();
    }

    private void paste(String text, Area at) {
        model.choose(at);
        new TilesetClipboard(model).paste(text, file -> model.layout().map(TilesetLayout::tileset));
        pulse();
    }

    private List<Double> weights() {
        TilesetLayout layout = model.layout().orElseThrow();
        return layout.ids().stream()
                .map(id -> layout.tileset().info(id).weight())
                .toList();
    }
}
