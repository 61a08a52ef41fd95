package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilePagesTest {
    private static final int RED = 0xffff0000;

    @TempDir
    Path project;

    private static BufferedImage draw(Rig rig, Rect region, double zoom) {
        EditableWorld stage = rig.bench.editable();
        BufferedImage image = new BufferedImage(
                (int) (region.width() * zoom), (int) (region.height() * zoom), BufferedImage.TYPE_INT_ARGB);
        List<Drawing> drawList = rig.bench
                .openProject()
                .assets()
                .newDrawListBuilder()
                .drawList(stage.world(), stage.transforms(), region, zoom);
        Java2dPainter.paint(
                image, Color.CLEAR, drawList, new Matrix(zoom, 0, 0, zoom, -region.x() * zoom, -region.y() * zoom));
        return image;
    }

    private static int pixel(Rig rig, int x, int y) {
        return draw(rig, new Rect(x, y, 1, 1), 1).getRGB(0, 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 0.11, 0.37, 0.5, 0.77, 1, 1.25, 1.5})
    void aLayerHasNoSeamAndNoBleedAtAnyZoom(double zoom) {
        String rows = IntStream.range(-30, 30)
                .mapToObj(row -> "'-30," + row + "': '" + "0 ".repeat(60) + "'")
                .collect(Collectors.joining(", "));
        BufferedImage image = draw(TileRig.of(project, rows), new Rect(-400.3, -400.7, 800, 800), zoom);
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .distinct())
                .containsExactly(RED);
    }

    /** The slope's top left pixel is white. */
    @ParameterizedTest
    @CsvSource({"2, 0, 0", "2h, 15, 0", "2v, 0, 15", "2hd, 15, 0", "2hv, 15, 15"})
    void flipsMoveTheCorner(String tile, int x, int y) {
        assertThat(pixel(TileRig.of(project, "'0,0': '" + tile + "'"), x, y)).isEqualTo(0xffffffff);
    }

    @Test
    void animatedTilesStandStillInPauseAndMoveWithEachStep() {
        Rig rig = TileRig.of(project, "'0,0': '3'").run("step 2");
        rig.pulse(1_000_000_000);
        assertThat(pixel(rig, 8, 8)).isEqualTo(0xffffff00);
        assertThat(pixel(rig.run("step"), 8, 8)).isEqualTo(0xff00ff00);
        assertThat(pixel(rig.run("timescale 0; step 3"), 8, 8)).isEqualTo(0xff00ff00);
        assertThat(pixel(rig.run("goto 1"), 8, 8)).isEqualTo(0xffffff00);
    }

    @Test
    void aMissingImageGivesPlaceholdersAndLosesNothing() {
        Rig rig = TileRig.of(project, "'0,0': '0 3'");
        String text = rig.text();
        Folders.delete(project.resolve("ground.png"));
        assertThat(rig.bench.sceneProblems())
                .singleElement()
                .extracting(Message::text)
                .asString()
                .contains("Ground.tiles.tilesets", "ground.png");
        assertThat(pixel(rig, 1, 1)).isEqualTo(Images.PLACEHOLDER.getRGB(0, 0));
        assertThat(rig.run("save").text()).isEqualTo(text);
    }
}
