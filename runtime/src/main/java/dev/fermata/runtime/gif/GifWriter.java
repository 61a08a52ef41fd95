package dev.fermata.runtime.gif;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Encodes pictures of one size as a GIF that loops. Each holds only the pixels that differ from the one before,
 * with a palette of its own. So the file is small, and what stands still doesn't flicker.
 */
final class GifWriter {
    private static final int UNCHANGED = -1;
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream output = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final int width;
    private final int height;

    /** The last picture as 0xRRGGBB, before its colours were reduced. */
    private final int[] shown;

    private boolean first = true;

    GifWriter(int width, int height) {
        this.width = width;
        this.height = height;
        shown = new int[width * height];
        Arrays.fill(shown, UNCHANGED);
        writer.setOutput(output);
        inMemory(() -> writer.prepareWriteSequence(null));
    }

    /** Adds a premultiplied picture over black. It shows for this many hundredths of a second. */
    void add(BufferedImage picture, int delay) {
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        Rectangle area = changedArea(pixels);
        int[] changes = takeChanges(pixels, area);
        Palette palette = new Palette(changes);
        BufferedImage indexed =
                new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette.colorModel());
        byte[] indexes = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < changes.length; i++) {
            indexes[i] = (byte) palette.indexOf(changes[i]);
        }
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(indexed), options);
        inMemory(() -> {
            metadata.mergeTree(FORMAT, description(area, delay, palette.transparentIndex()));
            writer.writeToSequence(new IIOImage(indexed, null, metadata), options);
            output.flush();
        });
        first = false;
    }

    /** The number of bytes so far. */
    int size() {
        return bytes.size();
    }

    byte[] finish() {
        inMemory(() -> {
            writer.endWriteSequence();
            output.close();
        });
        writer.dispose();
        return bytes.toByteArray();
    }

    /** The rectangle around the pixels that differ. A GIF has no empty picture, so it has one pixel at least. */
    private Rectangle changedArea(int[] pixels) {
        int left = width;
        int top = height;
        int right = -1;
        int bottom = -1;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if ((pixels[y * width + x] & 0xffffff) != shown[y * width + x]) {
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    bottom = y;
                }
            }
        }
        return right < 0 ? new Rectangle(0, 0, 1, 1) : new Rectangle(left, top, right - left + 1, bottom - top + 1);
    }

    /** Returns the area's pixels that differ, and remembers them as shown. */
    private int[] takeChanges(int[] pixels, Rectangle area) {
        int[] changes = new int[area.width * area.height];
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                int at = (area.y + y) * width + area.x + x;
                int rgb = pixels[at] & 0xffffff;
                changes[y * area.width + x] = rgb == shown[at] ? UNCHANGED : rgb;
                shown[at] = rgb;
            }
        }
        return changes;
    }

    private IIOMetadataNode description(Rectangle area, int delay, int transparentIndex) {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        area.x,
                        "imageTopPosition",
                        area.y,
                        "imageWidth",
                        area.width,
                        "imageHeight",
                        area.height,
                        "interlaceFlag",
                        false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        !first,
                        "transparentColorIndex",
                        transparentIndex,
                        "delayTime",
                        delay)));
        if (first) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            // The block's number is followed by a count of repeats, in which 0 means for ever.
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        return root;
    }

    private static IIOMetadataNode node(String name, Map<String, ?> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }

    /** Writing to memory can't fail. */
    private static void inMemory(Output step) {
        try {
            step.write();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private interface Output {
        void write() throws IOException;
    }
}
