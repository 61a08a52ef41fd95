package dev.fermata.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.Keymap;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.tiles.SavedStamp;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the tile tools as the viewport does, on layers of 16 pixels that lie at the origin. */
class TileToolsTest extends ViewModelTest {
    private static final String SHEET = "sheet.tileset.json";

    private Actions actions;
    private Brush brush;
    private Tools tools;

    @BeforeEach
    void createTools(@TempDir Path folder) {
        project.assets().tilesets().save(SHEET, Tileset.sheet("sheet.png", 16, 16, 0, 0, 3));
        actions = new Actions(reporter::attempt, () -> Keymap.DEFAULT);
        brush = new Brush(project.assets().tilesets());
        DocumentView view = new DocumentView(new Snapping(new Settings(new UserFolders(folder, folder))));
        SceneDrawings drawings = new SceneDrawings(world, project.assets(), () -> 1, updates);
        ToolContext layer = new ToolContext(selection, edits, reporter, view, drawings);
        tools = new Tools(actions, layer, brush, new Picker(world, drawings, view));
        addLayer("ground", 16, 0, "0 1 1 . 1h");
        select("ground");
        brush.hold(stamp("7"));
    }

    @Test
    void aStrokeLeavesNoGapsAndIsOneStepOfUndo() {
        use(ToolActions.BRUSH, 2, 6);
        use(ToolActions.ERASER, 3, 3);
        assertThat(row("ground")).isEqualTo("0 1 7 . 7 7 7");
        run("undo; undo");
        assertThat(row("ground")).isEqualTo("0 1 1 . 1h");
    }

    @Test
    void aStampIsFlippedAndPickedUpAgain() {
        brush.hold(stamp("3 4 5"));
        actions.get(ToolActions.FLIP_X).run();
        use(ToolActions.BRUSH, 1, 1);
        tools.active().pressSecondary(cell(0)).orElseThrow().release();
        use(ToolActions.RECTANGLE, 4, 5);
        assertThat(row("ground")).isEqualTo("5h 4h 3h . 5h 5h");
    }

    @Test
    void theWandTakesWhatConnectsAndSelectSameAllAndAFillReplacesThem() {
        use(ToolActions.MAGIC_WAND, 1, 1);
        use(ToolActions.BRUSH, 0, 5);
        assertThat(row("ground")).isEqualTo("0 7 7 . 1h");
        run("undo");

        use(ToolActions.SELECT_SAME, 2, 2);
        actions.get(ToolActions.SELECT_CELLS).run();
        drag(pointer(0, true, false), pointer(0, true, false));
        drag(pointer(2, true, true), pointer(2, true, true));
        use(ToolActions.FILL, 1, 1);
        assertThat(row("ground")).isEqualTo("7 7 1 . 7");
    }

    @Test
    void movedTilesGiveBackWhatTheyPassOverAndTheSelectionFollowsUndo() {
        use(ToolActions.SELECT_CELLS, 0, 0);
        nudge();
        assertThat(row("ground")).isEqualTo(". 0 1 . 1h");
        drag(cell(1), cell(3));
        assertThat(row("ground")).isEqualTo(". 1 1 0 1h");
        run("undo; undo");
        tools.tiles().duplicate();
        assertThat(row("ground")).isEqualTo("0 0 1 . 1h");

        tools.tiles().selectAll();
        tools.tiles().erase("Delete");
        assertThat(row("ground")).isEmpty();
        expect("entities == 5 and ground.transform.x == 0");
    }

    @Test
    void aSelectionTakesOtherLayersAndItsEntitiesAlongAlsoInAPause() {
        selectAcrossLayers();
        run("play; step 2");

        drag(cell(0), cell(5));
        assertThat(List.of(row("ground"), row("fine"), row("locked")))
                .containsExactly(". . 1 . 1h 0 1", ". . 4 . . . . . . . 2 3", "5");
        expect("Hero.transform.x == 104 and Mark.transform.x == 0");

        drag(cell(5), pointer(7, false, true));
        assertThat(row("ground")).isEqualTo(". . 1 . 1h 0 1 0 1");
        expect("Hero.transform.x == 104 and \"Hero 2\".transform.x == 136");
        run("undo; undo");
        assertThat(row("fine")).isEqualTo("2 3 4");
        expect("Hero.transform.x == 24 and not exists(\"Hero 2\")");
    }

    @Test
    void aCutOfSeveralLayersIsPastedWhereTheUserClicks() {
        selectAcrossLayers();
        String clipboard = SceneWriter.write(tools.tiles().copy());
        tools.tiles().erase("Cut");
        expect("not exists(Hero)");

        assertThat(tools.tiles().paste(SceneFile.parse(clipboard).content().entities()))
                .isTrue();
        drag(cell(6), cell(6));

        assertThat(List.of(row("ground"), row("fine"))).containsExactly(". . 1 . 1h 0 1", ". . 4 . . . . . . . 2 3");
        expect("Hero.transform.x == 104");
    }

    @Test
    void oneLayersTilesArePastedIntoTheBrush() {
        use(ToolActions.SELECT_CELLS, 0, 1);
        tools.tiles().paste(tools.tiles().copy().entities());
        drag(cell(6), cell(6));
        assertThat(row("ground")).isEqualTo("0 1 1 . 1h 0 1");
    }

    @Test
    void nothingChangesALayerThatIsLockedOrHiddenItselfOrByItsParent() {
        run("set ground.locked true");
        assertEveryToolIsRefused("it is locked");
        run("undo; set ground.visible false");
        assertEveryToolIsRefused("it is hidden");
        run("undo; set Mark.transform.x 0; set Mark.transform.y 0; set Mark.locked true");
        edits.perform(
                "Test",
                gesture -> world.entityEdits().reparent(gesture, List.of(entity("ground")), entity("mark"), null));
        assertEveryToolIsRefused("Mark is locked");
    }

    private void assertEveryToolIsRefused(String reason) {
        messages.clear();
        tools.tiles().selectNone();
        Stream.of(ToolActions.BRUSH, ToolActions.ERASER, ToolActions.FILL, ToolActions.RECTANGLE)
                .forEach(tool -> use(tool, 1, 3));
        tools.tiles().selectAll();
        drag(cell(1), cell(3));
        nudge();
        tools.tiles().erase("Delete");
        tools.tiles().duplicate();

        assertThat(row("ground")).isEqualTo("0 1 1 . 1h");
        assertThat(messages).hasSize(8).allMatch(message -> message.text().contains(reason));
    }

    /** The group Mark lies in the selected cells with the hero, but its member doesn't. */
    private void selectAcrossLayers() {
        addLayer("fine", 8, 16, "2 3 4");
        addLayer("locked", 16, 0, "5");
        run("set locked.locked true; set Hero.transform.x 24; set Hero.transform.y 8");
        run("set Mark.transform.x 0; set Mark.transform.y 0; set Sun.transform.y -50");
        edits.perform(
                "Test", gesture -> world.entityEdits().reparent(gesture, List.of(entity("sun")), entity("mark"), null));
        actions.get(ToolActions.ALL_LAYERS).run();
        actions.get(ToolActions.WITH_ENTITIES).run();
        use(ToolActions.SELECT_CELLS, 0, 1);
    }

    private void addLayer(String name, int side, int x, String tiles) {
        edits.perform(
                "Test",
                gesture -> gesture.write(EntityData.named(name, name)
                        .with(Components.TRANSFORM, Transform.at(x, 0))
                        .with(Components.TILES, stamp(tiles).on(TileLayer.of(side, side)))));
    }

    private static Stamp stamp(String tiles) {
        return new SavedStamp("Test", List.of(SHEET), List.of(List.of(tiles)), false)
                .stamps()
                .get(0);
    }

    private void use(ActionId tool, int fromColumn, int toColumn) {
        actions.get(tool).run();
        drag(cell(fromColumn), cell(toColumn));
    }

    private void drag(Pointer from, Pointer to) {
        reporter.attempt(() -> {
            Tool.Drag drag = tools.active().press(from);
            drag.move(to);
            drag.release();
        });
    }

    private void nudge() {
        edits.perform("Nudge", gesture -> tools.active().nudge(gesture, new Vec2(1, 0), 1));
    }

    private static Pointer cell(int column) {
        return pointer(column, false, false);
    }

    private static Pointer pointer(int column, boolean shift, boolean shortcut) {
        return new Pointer(Vec2.ZERO, new Vec2(column * 16 + 8, 8), shift, shortcut);
    }

    /** A layer's row 0, from column 0 to its last tile. */
    private String row(String layer) {
        Cells cells = entity(layer).getOrInitial(Components.TILES).rows();
        return IntStream.rangeClosed(0, cells.bounds().map(Area::right).orElse(-1))
                .mapToObj(column -> TileCode.text(cells.get(column, 0)))
                .collect(Collectors.joining(" "));
    }
}
