package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelReader;
import javafx.scene.input.ZoomEvent;
import javafx.scene.transform.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the viewport shows in the screen's own pixels. */
class ScreenScaleTest extends WindowTest {
    private static final int BLACK = 0xff000000;
    private static final int WHITE = 0xffffffff;

    /** The zoom makes one pixel of the screen of each of the tiles'. */
    @ParameterizedTest
    @ValueSource(doubles = {1.25, 2})
    void tilesKeepEveryPixel(double scale) {
        BufferedImage stripes = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 256).forEach(i -> stripes.setRGB(i % 16, i / 16, i % 2 == 0 ? BLACK : WHITE));
        ImageFile.write(project.resolve("a.png"), stripes);
        new Tilesets(project::resolve).save("a.tileset.json", Tileset.sheet("a.png", 16, 16, 0, 0, 1));
        open("""
            "tiles": {"width": 16, "height": 16, "tilesets": ["a.tileset.json"], "rows": {"0,0": "0 0 0 0"}}""");
        Viewport viewport = window.workspace().viewport();
        onFx(() -> {
            stage.setRenderScaleX(scale);
            stage.setRenderScaleY(scale);
            viewport.fireEvent(new ZoomEvent(
                    ZoomEvent.ZOOM,
                    600,
                    300,
                    0,
                    0,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    1 / scale / context().view().transform().zoom(),
                    1,
                    null));
        });
        pulse(2);

        List<Integer> row = fromFx(() -> {
            SnapshotParameters parameters = new SnapshotParameters();
            parameters.setTransform(new Scale(scale, scale));
            PixelReader pixels = viewport.snapshot(parameters, null).getPixelReader();
            Vec2 start = context().view().transform().toScreen(new Vec2(8, 8)).times(scale);
            return IntStream.range(0, 40)
                    .mapToObj(x -> pixels.getArgb((int) start.x() + x, (int) start.y()))
                    .toList();
        });

        assertThat(row)
                .containsOnly(BLACK, WHITE)
                .filteredOn(pixel -> pixel == WHITE)
                .hasSize(20);
    }

    @Test
    void anImageTooLongForAGpuIsDrawnInParts() {
        BufferedImage strip = new BufferedImage(20_000, 4, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 80_000).forEach(i -> strip.setRGB(i / 4, i % 4, BLACK | (i / 4)));

        PixelReader drawn = fromFx(() -> {
            Canvas canvas = new Canvas(100, 4);
            canvas.getGraphicsContext2D().setImageSmoothing(false);
            context().drawings().images().draw(canvas.getGraphicsContext2D(), strip, new Rect(-16_340, 0, 20_000, 4));
            return canvas.snapshot(null, null).getPixelReader();
        });

        assertThat(IntStream.range(0, 100)).allMatch(x -> drawn.getArgb(x, 2) == (BLACK | (16_340 + x)));
    }

    private void open(String component) {
        SafeFile.write(
                project.resolve("test.scene.json"),
                "{\"format\": 1, \"entities\": [{\"id\": \"a\", " + component + "}]}");
        launch();
    }
}
