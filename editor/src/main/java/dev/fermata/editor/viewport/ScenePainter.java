package dev.fermata.editor.viewport;

import dev.fermata.api.Color;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.WritableImage;

/** Fills a canvas with a scene: through JavaFX where that has a GPU, and else through Java2D, which is faster then. */
public final class ScenePainter {
    private static final boolean HAS_GPU = Platform.isSupported(ConditionalFeature.SCENE3D);

    /** Pixels that Java2D writes and JavaFX reads. */
    private record SharedImage(BufferedImage pixels, PixelBuffer<IntBuffer> buffer, Image image) {
        static SharedImage of(int width, int height) {
            BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
            PixelBuffer<IntBuffer> buffer = FxImages.bufferOf(pixels);
            return new SharedImage(pixels, buffer, new WritableImage(buffer));
        }
    }

    private final FxImages images;

    /** Two buffers take turns, since JavaFX's render thread may still be reading the last one. */
    private final Deque<SharedImage> shared = new ArrayDeque<>();

    public ScenePainter(FxImages images) {
        this.images = images;
    }

    /** The view maps the world to the units in which the graphics draw now. */
    public void paint(GraphicsContext graphics, Color background, List<Drawing> drawList, Matrix view) {
        Canvas canvas = graphics.getCanvas();
        double canvasScale = CanvasPane.scaleOf(canvas);
        double scale = canvasScale * graphics.getTransform().getMxx();
        int width = (int) Math.rint(canvas.getWidth() * canvasScale);
        int height = (int) Math.rint(canvas.getHeight() * canvasScale);
        if (HAS_GPU || background.alpha() < 0xff) {
            graphics.setFill(FxImages.paint(background));
            graphics.fillRect(0, 0, width / scale, height / scale);
            new CanvasPainter(graphics, images).paint(drawList, view);
            return;
        }
        SharedImage next = next(width, height);
        Java2dPainter.paint(
                next.pixels(),
                background,
                drawList,
                CanvasPainter.scaling(scale).times(view));
        next.buffer().updateBuffer(all -> null);
        graphics.setImageSmoothing(false);
        graphics.drawImage(next.image(), 0, 0, width / scale, height / scale);
    }

    private SharedImage next(int width, int height) {
        shared.removeIf(
                each -> each.pixels().getWidth() != width || each.pixels().getHeight() != height);
        SharedImage next = shared.size() < 2 ? SharedImage.of(width, height) : shared.remove();
        shared.add(next);
        return next;
    }
}
