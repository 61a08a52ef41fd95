package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Cell;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.value.TileCode;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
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
            double side = Math.min(48, (Math.min(palette.getWidth(), palette.getHeight()) - 8) / 3);
            return palette.localToScreen(4 + (column + 0.5) * side, 4 + (row + 0.5) * side);
        });
    }

    private Point2D cell(int column, int row) {
        return at(column * 16 + 8, row * 16 + 8);
    }

    /** The cells from column 0 on, as a file spells them. */
    private String cells(int row, int count) {
        return fromFx(() -> IntStream.range(0, count)
                .mapToObj(column -> TileCode.text(session()
                        .stage()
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
        onFx(() -> session()
                .edit(
                        "Test",
                        gesture -> Stream.of(Components.BODY, Components.COLLIDER)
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
}
