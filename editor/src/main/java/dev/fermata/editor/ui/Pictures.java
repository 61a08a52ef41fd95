package dev.fermata.editor.ui;

import dev.fermata.api.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Turns the runtime's images and colours into JavaFX's. */
public final class Pictures {
    /** An entry goes when the runtime has dropped the image. */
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
        return converted.computeIfAbsent(pixels, Pictures::convert);
    }

    public static Image convert(BufferedImage pixels) {
        int width = pixels.getWidth();
        int height = pixels.getHeight();
        if (pixels.getType() == BufferedImage.TYPE_INT_ARGB_PRE) {
            return new WritableImage(bufferOf(pixels));
        }
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        width,
                        height,
                        PixelFormat.getIntArgbInstance(),
                        pixels.getRGB(0, 0, width, height, null, 0, width),
                        0,
                        width);
        return image;
    }

    /** For premultiplied pixels, which are JavaFX's own layout, so that the two share the memory. */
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
