package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Cell;
import dev.fermata.api.Transform;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.robot.Motion;

class TilePaintingTest extends WindowTest {
    private static final String RED = "#ff0000";

    /** A sheet of three by three tiles of 16 pixels, the first of them red, made into a tileset in one dialog. */
    @BeforeEach
    void makeTileset() {
        BufferedImage sheet = new BufferedImage(48, 48, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 48 * 48)
                .forEach(i -> sheet.setRGB(i % 48, i / 48, i % 48 < 16 && i / 48 < 16 ? 0xffff0000 : 0xff0000ff));
        ImageFile.write(home.resolve("ground.png"), sheet);
        chosen.add(home.resolve("ground.png"));
        command("New tileset");
        keys(KeyCode.ENTER);
        pulse(1);
        click(tile(0, 0));
    }

    private Point2D tile(int column, int row) {
        Region palette = find("#tile-palette", Region.class);
        return fromFx(() -> {
            double side = Math.min(96, (Math.min(palette.getWidth(), palette.getHeight()) - 8) / 3);
            return palette.localToScreen(4 + (column + 0.5) * side, 4 + (row + 0.5) * side);
        });
    }

    private Point2D cell(int column, int row) {
        return at(column * 16 + 8, row * 16 + 8);
    }

    /** The cells from column 0 on, as a file spells them. */
    private String cells(int row, int count) {
        return fromFx(() -> IntStream.range(0, count)
                .mapToObj(column -> TileCode.text(context()
                        .world()
                        .editable()
                        .world()
                        .with(Components.TILES)
                        .get(0)
                        .getOrInitial(Components.TILES)
                        .rows()
                        .get(new Cell(column, row))))
                .collect(Collectors.joining(" ")));
    }

    @Test
    void aStrokeLeavesNoGapsAndIsOneStepOfUndo() {
        drag(cell(0, 5), cell(6, 5));
        assertThat(cells(5, 8)).isEqualTo("0 0 0 0 0 0 0 .");
        assertThat(colorAt(16, 88)).isEqualTo(RED);
        keys(KeyCode.E);
        click(cell(2, 5));
        assertThat(cells(5, 4)).isEqualTo("0 0 . 0");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(cells(5, 4)).isEqualTo(". . . .");
    }

    @Test
    void aStampIsDraggedOutOfThePaletteFlippedAndPickedUpAgain() {
        drag(tile(0, 1), tile(2, 1));
        click(cell(1, 5));
        keys(KeyCode.X);
        click(cell(1, 6));
        assertThat(List.of(cells(5, 3), cells(6, 3))).containsExactly("3 4 5", "5h 4h 3h");
        robot.clickOn(cell(0, 6), Motion.DIRECT, MouseButton.SECONDARY);
        click(cell(0, 7));
        assertThat(cells(7, 2)).isEqualTo("5h .");
    }

    @Test
    void aRectangleIsFilledAndItsTilesAreMovedCopiedAndPasted() {
        keys(KeyCode.P);
        drag(cell(0, 5), cell(2, 6));
        click(tile(1, 0));
        keys(KeyCode.F);
        click(cell(1, 5));
        assertThat(cells(6, 4)).isEqualTo("1 1 1 .");
        keys(KeyCode.R);
        drag(cell(1, 5), cell(2, 6));
        drag(cell(1, 5), cell(3, 5));
        assertThat(cells(6, 6)).isEqualTo("1 . . 1 1 .");
        shortcut(KeyCode.C);
        shortcut(KeyCode.V);
        click(cell(1, 9));
        assertThat(cells(9, 4)).containsOnlyOnce("1 1");
    }

    @Test
    void aTerrainChoosesItsEdges() {
        drag(tile(0, 0), tile(2, 2));
        command("Make a terrain");
        keys(KeyCode.ENTER);
        click(".terrains .chip");
        keys(KeyCode.P);
        drag(cell(0, 5), cell(3, 7));
        assertThat(List.of(cells(5, 4), cells(6, 4), cells(7, 4))).containsExactly("0 1 1 2", "3 4 4 5", "6 7 7 8");
    }

    @Test
    void aBridgePaintedInPauseHoldsFromTheNextStepAndIsOfferedOnStop() {
        command("Edit the chosen tiles");
        click("#tile-shape");
        choose("Whole cell");
        keys(KeyCode.ENTER);
        onFx(() -> context()
                .edits()
                .perform(
                        "Test",
                        gesture -> Stream.of(PhysicsFeature.BODY, PhysicsFeature.COLLIDER)
                                .forEach(type -> gesture.write(new Address.OfPart("hero", type), type.defaults()))));
        click("#play");
        pulse(5);
        click("#pause");
        drag(cell(-19, 13), cell(-12, 13));
        click("#play");
        pulse(60);
        expect("Hero.transform.y > 191 and Hero.transform.y < 193");
        click("#stop");
        assertThat(colorAt(-256, 216)).isNotEqualTo(RED);
        click("#keep-all");
        assertThat(colorAt(-256, 216)).isEqualTo(RED);
    }

    private void setInfo(String id, String field, boolean value) {
        onFx(() -> context()
                .edits()
                .perform(
                        "Test",
                        gesture -> gesture.write(new Address.OfField(id, Components.INFO, field), Value.of(value))));
    }

    private EntityNode layer() {
        return fromFx(() ->
                context().world().editable().world().with(Components.TILES).get(0));
    }

    private TileInfo info(int id) {
        return fromFx(() -> context()
                .project()
                .assets()
                .tilesets()
                .get("tilesets/ground.tileset.json")
                .orElseThrow()
                .info(id));
    }

    @Test
    void ctrlClickOnAMacPicksATileAndPaintsNone() {
        click(cell(0, 5));
        shortcut(KeyCode.S);
        system = OperatingSystem.MAC;
        launch();
        click("#tab-tiles");
        click(tile(1, 0));

        robot.press(KeyCode.CONTROL);
        click(cell(0, 5));
        robot.release(KeyCode.CONTROL);
        click(cell(1, 5));

        assertThat(cells(5, 3)).isEqualTo("0 0 .");
    }

    @Test
    void theKeysWorkOnSelectedCellsAndNeverOnTheirLayer() {
        click(cell(0, 5));
        click(tile(1, 0));
        click(cell(1, 5));
        Transform placed = layer().getOrInitial(Components.TRANSFORM);
        keys(KeyCode.RIGHT);
        keys(KeyCode.R);
        click(cell(0, 5));
        keys(KeyCode.RIGHT);
        assertThat(cells(5, 4)).isEqualTo(". 0 . .");
        keys(KeyCode.RIGHT);
        assertThat(cells(5, 4)).isEqualTo(". 1 0 .");

        shortcut(KeyCode.A);
        shortcut(KeyCode.D);
        assertThat(cells(5, 6)).isEqualTo(". 1 0 1 0 .");
        keys(KeyCode.DELETE);
        assertThat(cells(5, 6)).isEqualTo(". 1 0 . . .");
        keys(KeyCode.ESCAPE);

        assertThat(selected()).containsExactly(layer().label());
        assertThat(layer().getOrInitial(Components.TRANSFORM)).isEqualTo(placed);
        expect("entities == 5");
    }

    @ParameterizedTest
    @CsvSource({
        "locked, true, false, it is locked",
        "visible, false, false, it is hidden",
        "locked, true, true, Mark is locked"
    })
    void nothingChangesALockedOrHiddenLayer(String field, boolean value, boolean onParent, String reason) {
        drag(cell(0, 5), cell(1, 5));
        if (onParent) {
            keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.RIGHT);
        }
        setInfo(onParent ? "mark" : layer().id(), field, value);
        List<String> said = new CopyOnWriteArrayList<>();
        onFx(() -> context().document().messages().connect(message -> said.add(message.text())));

        for (KeyCode tool : List.of(KeyCode.B, KeyCode.E, KeyCode.F, KeyCode.P)) {
            keys(tool);
            drag(cell(1, 5), cell(3, 5));
        }
        keys(KeyCode.R);
        shortcut(KeyCode.A);
        drag(cell(1, 5), cell(3, 5));
        keys(KeyCode.RIGHT);
        keys(KeyCode.DELETE);
        List.of(KeyCode.D, KeyCode.X, KeyCode.V).forEach(this::shortcut);
        click(cell(3, 5));

        assertThat(cells(5, 5)).isEqualTo("0 0 . . .");
        assertThat(said).hasSize(10).allMatch(text -> text.contains(reason));
    }

    @Test
    void editingSeveralTilesChangesOnlyWhatTheUserDid() {
        command("Edit the chosen tiles");
        click("#tile-shape");
        choose("Slope up");
        addProperty("kind", "2");
        drag(tile(0, 0), tile(1, 0));
        command("Edit the chosen tiles");
        addProperty("damage", "1");

        assertThat(info(0).collision()).isEqualTo(TileInfo.Collision.SOLID);
        assertThat(info(0).properties().names()).containsExactlyInAnyOrder("kind", "damage");
        assertThat(info(1)).isEqualTo(TileInfo.plain(1).withProperties(Fields.of("damage", Value.of(1))));

        command("Edit the chosen tiles");
        click(middle("#tile-collision", "Solid"));
        click("#tile-shape");
        choose("Slope up");
        click("Save");
        assertThat(info(1).collision()).isEqualTo(TileInfo.Collision.SOLID);
        assertThat(info(1).polygons()).isNotEmpty().isEqualTo(info(0).polygons());
    }

    /** The second Enter saves the form. */
    private void addProperty(String name, String number) {
        type("#tile-properties .text-field", name);
        robot.write(number, 0);
        keys(KeyCode.ENTER);
        keys(KeyCode.ENTER);
    }
}
