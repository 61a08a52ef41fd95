package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeImage() {
        BufferedImage image = new BufferedImage(6, 2, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 12).forEach(i -> image.setRGB(i % 6, i / 6, colour(i % 6, i / 6)));
        ImageFile.write(folder.resolve("a.png"), image);
    }

    @Test
    void copiesMeetEdgeToEdgeAlongTheChosenAxisFarFromTheSprite() {
        BufferedImage picture = paint("{'y': false}", new Rect(-6000, -2, 600, 6), 1);
        assertEachPixel(picture, (x, y) -> y == 2 || y == 3 ? colour(x % 6, y - 2) : 0);
    }

    @Test
    void theyEndAtTheArea() {
        BufferedImage picture =
                paint("{'area': {'x': -1, 'y': 0, 'width': 300, 'height': 5}}", new Rect(0, 0, 400, 8), 1);
        assertEachPixel(picture, (x, y) -> x >= 2 && x < 302 && y >= 1 && y < 6 ? colour(x % 6, y % 2) : 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.0001, 0.37, 1.3})
    void anyZoomTakesFewFiguresAndShowsNoSeam(double zoom) {
        Rect view = new Rect(-77, -33, 700 / zoom, 400 / zoom);
        assertThat(drawList("{}", view, zoom)).hasSizeLessThan(40);
        BufferedImage picture = paint("{}", view, zoom);
        assertEachPixel(picture, (x, y) -> picture.getRGB(x, y) | 0xff000000);
    }

    private static int colour(int x, int y) {
        return 0xff000000 | (x << 8) | y;
    }

    private static void assertEachPixel(BufferedImage picture, IntBinaryOperator expected) {
        int width = picture.getWidth();
        assertThat(IntStream.range(0, width * picture.getHeight())
                        .filter(i -> picture.getRGB(i % width, i / width) != expected.applyAsInt(i % width, i / width))
                        .findFirst())
                .isEmpty();
    }

    private List<Drawing> drawList(String repeat, Rect view, double zoom) {
        String scene =
                "{'format': 1, 'entities': [{'id': 'a', 'transform': {'x': 3, 'y': 1}, 'sprite': {'image': 'a.png'}, 'repeat': "
                        + repeat + "}]}";
        EditableWorld stage =
                EditableWorld.of(SceneFile.parse(scene.replace('\'', '"')).content());
        return DrawListBuilder.reading(new Project(folder)).drawList(stage.world(), stage.transforms(), view, zoom);
    }

    private BufferedImage paint(String repeat, Rect view, double zoom) {
        BufferedImage picture = new BufferedImage(
                (int) (view.width() * zoom), (int) (view.height() * zoom), BufferedImage.TYPE_INT_ARGB);
        Java2dPainter.paint(
                picture,
                Color.CLEAR,
                drawList(repeat, view, zoom),
                new Matrix(zoom, 0, 0, zoom, -view.x() * zoom, -view.y() * zoom));
        return picture;
    }
}
