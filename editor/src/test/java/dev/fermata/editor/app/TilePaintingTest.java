package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Cell;
import dev.fermata.editor.panel.tiles.TilesetActions;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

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
        runAction(TilesetActions.NEW_TILESET);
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
    void tilesArePaintedSelectedAndSavedAsAStampByMouseAndKeys() {
        paintByKeysAlone();
        drag(cell(0, 5), cell(1, 5));
        assertThat(colorAt(8, 88)).isEqualTo(RED);
        keys(KeyCode.SHIFT, KeyCode.D);
        assertThat(colorAt(8, 88)).isEqualTo(RED);
        assertThat(colorAt(-250, 150)).isNotEqualTo("#ff00ff");
        drag(tile(1, 0), tile(2, 0));
        click(cell(3, 5));

        keys(KeyCode.S);
        click(cell(0, 5));
        keys(KeyCode.RIGHT);
        assertThat(cells(5, 5)).isEqualTo(". 0 0 2 .");
        shortcut(KeyCode.A);
        keys(KeyCode.SHIFT, KeyCode.S);
        shortcut(KeyCode.X);
        shortcut(KeyCode.V);
        click(cell(1, 6));
        click(tile(0, 1));
        keys(KeyCode.DIGIT1);
        keys(KeyCode.X);
        click(cell(1, 7));

        assertThat(List.of(cells(5, 3), cells(6, 3), cells(7, 3))).containsExactly(". . .", "0 0 2", "2h 0h 0h");
        assertThat(shown(".stamp", Node.class)).hasSize(1);
        expect("entities == 5");
    }

    /** The cursor goes on from where the mouse last was. */
    private void paintByKeysAlone() {
        click(cell(0, 9));
        keys(KeyCode.UP);
        keys(KeyCode.RIGHT);
        robot.press(KeyCode.ENTER);
        keys(KeyCode.RIGHT);
        keys(KeyCode.RIGHT);
        robot.release(KeyCode.ENTER);
        assertThat(cells(8, 5)).isEqualTo(". 0 0 0 .");
        keys(KeyCode.E);
        keys(KeyCode.LEFT);
        keys(KeyCode.ENTER);
        assertThat(cells(8, 5)).isEqualTo(". 0 . 0 .");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(cells(8, 5)).isEqualTo(". . . . .");
        shortcut(KeyCode.Z);
        keys(KeyCode.B);
    }

    @Test
    void collisionIsPaintedInTheTilesetsTabAndABridgePaintedInPauseHoldsAndIsOfferedOnStop() {
        onFx(() -> context()
                .edits()
                .perform(
                        "Test",
                        gesture -> Stream.of(PhysicsFeature.BODY, PhysicsFeature.COLLIDER)
                                .forEach(type -> gesture.write(new Address.OfPart("hero", type), type.defaults()))));
        click("#play");
        pulse(5);
        click("#pause");
        click("#open-tileset");
        pulse(2);
        assertThat(shown("#tab-timeline", Node.class))
                .as("a tileset has no use for the timeline")
                .isEmpty();
        click("#collision-mode");
        Point2D middle = middle("#tileset-palette");
        drag(middle, middle.subtract(96, 96));
        // Each mode builds its controls and draws over the sheet.
        List.of(KeyCode.DIGIT3, KeyCode.DIGIT4, KeyCode.DIGIT5, KeyCode.DIGIT6, KeyCode.DIGIT7)
                .forEach(this::keys);
        click("#save-and-paint");
        pulse(2);
        assertThat(shown("#tab-timeline", Node.class)).hasSize(1);

        drag(cell(-19, 13), cell(-12, 13));
        click("#play");
        pulse(60);
        expect("Hero.transform.y > 191 and Hero.transform.y < 193");
        click("#stop");
        assertThat(colorAt(-256, 216)).isNotEqualTo(RED);
        click("#keep-all");
        assertThat(colorAt(-256, 216)).isEqualTo(RED);

        click("#make-terrain");
        click("#open-tileset");
        pulse(2);
        assertThat(text("#terrain-name-1")).isEqualTo("ground");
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
}
