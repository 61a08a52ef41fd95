package dev.fermata.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelReader;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class PaintersAgreeTest {
    private static final int SIDE = 240;

    /** Edges are smoothed a little differently, so a pixel counts as different only beyond this, of 255. */
    private static final int TOLERANCE = 80;

    /** A premultiplied image, as the viewport has, takes a quicker way than one for a file. */
    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_INT_ARGB_PRE})
    void bothPaintersDrawTheSamePicture(int imageType, @TempDir Path folder) throws IOException, TimeoutException {
        BufferedImage sheet = ImageFile.blank(8, 8);
        IntStream.range(0, 64)
                .forEach(i ->
                        sheet.setRGB(i % 8, i / 8, 0xff000000 | ((i % 8 * 36) << 16) | ((i / 8 * 36) << 8) | 0xff));
        ImageFile.write(folder.resolve("a.png"), sheet);
        new Tilesets(folder::resolve).save("a.tileset.json", Tileset.sheet("a.png", 4, 4, 0, 0, 2));
        EditableWorld stage = EditableWorld.of(SceneFile.parse("""
                {"format": 1, "entities": [
                  {"id": "a", "transform": {"x": 30, "y": 30, "rotation": 30, "scaleX": -1.5}, "shape": {"fill": "#ff000080", "stroke": "#00ff00", "strokeWidth": 3}},
                  {"id": "b", "parent": "a", "transform": {"x": -30}, "shape": {"kind": "circle", "stroke": "#ffff00", "order": -1}},
                  {"id": "c", "transform": {"x": 30, "y": 90, "scaleX": 6, "scaleY": 6}, "sprite": {"image": "a.png", "flipX": true, "tint": "#ffff80", "region": {"x": 2, "width": 6, "height": 4}}},
                  {"id": "t", "transform": {"x": 70, "y": 3, "scaleX": 2, "scaleY": 2},
                    "tiles": {"width": 4, "height": 4, "tilesets": ["a.tileset.json"], "rows": {"0,0": "0 1h 2 3v 0 1 2", "0,1": "3 3 2d . 1"}}},
                  {"id": "r", "transform": {"x": 3, "y": 61}, "sprite": {"image": "a.png", "flipY": true}, "repeat": {"y": false}},
                  {"id": "d", "transform": {"x": 85, "y": 95}, "text": {"text": "Og\\n8", "size": 18, "bold": true}},
                  {"id": "o", "transform": {"x": 95, "y": 30}, "text": {"text": "An outline", "size": 12, "wrap": 45, "outline": "#ff0000", "outlineWidth": 1}},
                  {"id": "p", "transform": {"x": 30, "y": 112}, "sprite": {"image": "a.png"}, "nineSlice": {"width": 41, "height": 12}, "button": {}}
                ]}""").content());
        List<Drawing> drawList = DrawListBuilder.reading(new Project(folder))
                .drawList(stage.world(), stage.transforms(), new Rect(0, 0, SIDE, SIDE), 1);
        Matrix view = new Matrix(2, 0, 0, 2, 0, 0);
        BufferedImage expected = new BufferedImage(SIDE, SIDE, imageType);
        Java2dPainter.paint(expected, Color.BLACK, drawList, view);

        FxToolkit.registerPrimaryStage();
        PixelReader actual = WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(() -> {
            Canvas canvas = new Canvas(SIDE, SIDE);
            canvas.getGraphicsContext2D().fillRect(0, 0, SIDE, SIDE);
            new CanvasPainter(canvas.getGraphicsContext2D(), new FxImages()).paint(drawList, view);
            return canvas.snapshot(null, null).getPixelReader();
        }));

        long drawn = IntStream.range(0, SIDE * SIDE)
                .filter(i -> expected.getRGB(i % SIDE, i / SIDE) != 0xff000000)
                .count();
        long different = IntStream.range(0, SIDE * SIDE)
                .filter(i -> differ(expected.getRGB(i % SIDE, i / SIDE), actual.getArgb(i % SIDE, i / SIDE)))
                .count();
        assertThat(drawn).isGreaterThan(10_000);
        assertThat(different).isLessThan(drawn / 200);
    }

    private static boolean differ(int a, int b) {
        return IntStream.of(0, 8, 16)
                .anyMatch(shift -> Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff)) > TOLERANCE);
    }
}
