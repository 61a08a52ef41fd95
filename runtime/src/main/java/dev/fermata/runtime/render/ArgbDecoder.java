package dev.fermata.runtime.render;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.io.IOException;
import java.util.function.ToIntFunction;
import javax.imageio.ImageReader;
import org.w3c.dom.Element;

/**
 * Turns a decoded image into ARGB. Java2D treats grey and plain CMYK samples as linear, which wrongly brightens them.
 * Those two are converted here.
 */
final class ArgbDecoder {
    private ArgbDecoder() {}

    /** Decodes the reader's image into one of its size. */
    static void read(ImageReader reader, BufferedImage argb) throws IOException {
        BufferedImage from = reader.read(0);
        ColorModel model = from.getColorModel();
        ColorSpace space = model.getColorSpace();
        if (model instanceof ComponentColorModel && space.getType() == ColorSpace.TYPE_GRAY) {
            int clear = clearGrey(reader);
            convert(from, argb, grey -> {
                int alpha = grey.length > 1 ? grey[1] : 255;
                return pack(grey[0] == clear ? 0 : alpha, grey[0], grey[0], grey[0]);
            });
        } else if (space.getType() == ColorSpace.TYPE_CMYK && !(space instanceof ICC_ColorSpace)) {
            convert(from, argb, ink -> pack(255, light(ink[0], ink[3]), light(ink[1], ink[3]), light(ink[2], ink[3])));
        } else {
            Graphics2D graphics = argb.createGraphics();
            graphics.setComposite(AlphaComposite.Src);
            graphics.drawImage(from, 0, 0, null);
            graphics.dispose();
        }
    }

    /** The transparent value of a PNG with under eight bits a pixel, which the JDK's reader misses; else -1. */
    private static int clearGrey(ImageReader reader) throws IOException {
        if (reader.getFormatName().equals("png")
                && reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0") instanceof Element png
                && png.getElementsByTagName("IHDR").item(0) instanceof Element header
                && png.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element clear) {
            int depth = Integer.parseInt(header.getAttribute("bitDepth"));
            return depth < 8 ? scaled(Integer.parseInt(clear.getAttribute("gray")), (1 << depth) - 1) : -1;
        }
        return -1;
    }

    /** The function gets one pixel's samples, each scaled to 0..255. */
    private static void convert(BufferedImage from, BufferedImage argb, ToIntFunction<int[]> toArgb) {
        int width = from.getWidth();
        int[] bits = from.getColorModel().getComponentSize();
        int[] samples = new int[width * bits.length];
        int[] pixel = new int[bits.length];
        int[] row = new int[width];
        for (int y = 0; y < from.getHeight(); y++) {
            from.getRaster().getPixels(0, y, width, 1, samples);
            for (int x = 0; x < width; x++) {
                for (int band = 0; band < bits.length; band++) {
                    pixel[band] = scaled(samples[x * bits.length + band], (1 << bits[band]) - 1);
                }
                row[x] = toArgb.applyAsInt(pixel);
            }
            argb.getRaster().setDataElements(0, y, width, 1, row);
        }
    }

    private static int scaled(int sample, int largest) {
        return (sample * 255 + largest / 2) / largest;
    }

    /** What a coloured ink and the black one let through together. */
    private static int light(int ink, int black) {
        return scaled((255 - ink) * (255 - black), 255 * 255);
    }

    private static int pack(int alpha, int red, int green, int blue) {
        return (alpha << 24) | (red << 16) | (green << 8) | blue;
    }
}
