package dev.fermata.editor.ui;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.geometry.BoundingBox;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Turns the runtime's images and colours into JavaFX's. */
public final class FxImages {
    /** The side of a part of a large image, in pixels. With its border it fits 4,096, which every GPU supports. */
    private static final int PART = 4094;

    /** The parts of large images, each by its place in its image. */
    private final Map<BufferedImage, Map<Rectangle, Image>> parts = new WeakHashMap<>();

    /** The keys are weak, so a copy is dropped when the runtime drops its image. */
    private final Map<BufferedImage, Image> converted = new WeakHashMap<>();

    public static javafx.scene.paint.Color paint(Color color) {
        return javafx.scene.paint.Color.rgb(color.red(), color.green(), color.blue(), color.alpha() / 255.0);
    }

    public static Color color(javafx.scene.paint.Color paint) {
        return new Color(
                channel(paint.getRed()),
                channel(paint.getGreen()),
                channel(paint.getBlue()),
                channel(paint.getOpacity()));
    }

    public Image of(BufferedImage pixels) {
        return converted.computeIfAbsent(pixels, FxImages::convert);
    }

    /** Draws an image of any size into the box. A large one goes in parts, and only those that show. */
    public void draw(GraphicsContext graphics, BufferedImage pixels, Rect box) {
        if (pixels.getWidth() <= PART && pixels.getHeight() <= PART) {
            graphics.drawImage(of(pixels), box.x(), box.y(), box.width(), box.height());
            return;
        }
        graphics.save();
        graphics.translate(box.x(), box.y());
        graphics.scale(box.width() / pixels.getWidth(), box.height() / pixels.getHeight());
        Rectangle whole = new Rectangle(pixels.getWidth(), pixels.getHeight());
        for (int y = 0; y < whole.height; y += PART) {
            for (int x = 0; x < whole.width; x += PART) {
                Rectangle part = new Rectangle(x, y, PART, PART).intersection(whole);
                if (graphics.getTransform()
                        .transform(new BoundingBox(x, y, part.width, part.height))
                        .intersects(graphics.getCanvas().getLayoutBounds())) {
                    // Smoothing reads a pixel beyond the edge, and would show a seam without this border.
                    Rectangle bordered = new Rectangle(x - 1, y - 1, PART + 2, PART + 2).intersection(whole);
                    Image image = parts.computeIfAbsent(pixels, unused -> new HashMap<>())
                            .computeIfAbsent(bordered, region -> copy(pixels, region));
                    graphics.drawImage(
                            image,
                            x - bordered.x,
                            y - bordered.y,
                            part.width,
                            part.height,
                            x,
                            y,
                            part.width,
                            part.height);
                }
            }
        }
        graphics.restore();
    }

    public static Image convert(BufferedImage pixels) {
        return pixels.getType() == BufferedImage.TYPE_INT_ARGB_PRE
                ? new WritableImage(bufferOf(pixels))
                : copy(pixels, new Rectangle(pixels.getWidth(), pixels.getHeight()));
    }

    private static Image copy(BufferedImage pixels, Rectangle region) {
        int width = region.width;
        int height = region.height;
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        width,
                        height,
                        PixelFormat.getIntArgbInstance(),
                        pixels.getRGB(region.x, region.y, width, height, null, 0, width),
                        0,
                        width);
        return image;
    }

    /** Wraps an image of premultiplied pixels without copying, since JavaFX uses the same layout. */
    public static PixelBuffer<IntBuffer> bufferOf(BufferedImage pixels) {
        return new PixelBuffer<>(
                pixels.getWidth(),
                pixels.getHeight(),
                IntBuffer.wrap(((DataBufferInt) pixels.getRaster().getDataBuffer()).getData()),
                PixelFormat.getIntArgbPreInstance());
    }

    private static int channel(double fraction) {
        return (int) Math.round(fraction * 255);
    }
}
