package dev.fermata.runtime.render;

import dev.fermata.api.Vec2;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.imageio.stream.ImageInputStream;

/**
 * How a JPEG's stored pixels are turned for showing. Cameras note that in an EXIF tag, which the JDK's reader ignores.
 *
 * @param flipX the stored columns are reversed, before any transposing
 * @param flipY the stored rows are reversed, before any transposing
 */
record Orientation(boolean flipX, boolean flipY, boolean transpose) {
    static final Orientation UPRIGHT = new Orientation(false, false, false);

    private static final int START_OF_IMAGE = 0xffd8;
    private static final int START_OF_SCAN = 0xffda;
    private static final int APP1 = 0xffe1;
    private static final String EXIF = "Exif\0\0";
    private static final short TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;

    /** Upright for another format, and for a tag that is missing or damaged. The stream keeps its position. */
    static Orientation of(ImageInputStream image) throws IOException {
        image.mark();
        try {
            return image.readUnsignedShort() == START_OF_IMAGE ? inSegments(image) : UPRIGHT;
        } catch (EOFException | IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        } finally {
            image.reset();
        }
    }

    Vec2 shownSize(int width, int height) {
        return transpose ? new Vec2(height, width) : new Vec2(width, height);
    }

    BufferedImage show(BufferedImage stored) throws IOException {
        if (equals(UPRIGHT)) {
            return stored;
        }
        int width = stored.getWidth();
        int height = stored.getHeight();
        BufferedImage shown = transpose ? ImageFile.blank(height, width) : ImageFile.blank(width, height);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            stored.getRGB(0, flipY ? height - 1 - y : y, width, 1, row, 0, width);
            for (int x = 0; x < width; x++) {
                shown.setRGB(transpose ? y : x, transpose ? x : y, row[flipX ? width - 1 - x : x]);
            }
        }
        return shown;
    }

    private static Orientation inSegments(ImageInputStream jpeg) throws IOException {
        for (int marker = jpeg.readUnsignedShort();
                marker >> 8 == 0xff && marker != START_OF_SCAN;
                marker = jpeg.readUnsignedShort()) {
            // The length counts its own two bytes.
            byte[] segment = new byte[Math.max(0, jpeg.readUnsignedShort() - 2)];
            jpeg.readFully(segment);
            if (marker == APP1 && new String(segment, StandardCharsets.ISO_8859_1).startsWith(EXIF)) {
                return inTiff(ByteBuffer.wrap(segment).position(EXIF.length()).slice());
            }
        }
        return UPRIGHT;
    }

    /** EXIF is laid out as a TIFF file, and the tag is in its first directory. */
    private static Orientation inTiff(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        for (int i = 0; i < tiff.getShort(directory); i++) {
            int entry = directory + Short.BYTES + i * ENTRY_BYTES;
            if (tiff.getShort(entry) == TAG) {
                return numbered(tiff.getShort(entry + 8));
            }
        }
        return UPRIGHT;
    }

    private static Orientation numbered(int value) {
        return switch (value) {
            case 2 -> new Orientation(true, false, false);
            case 3 -> new Orientation(true, true, false);
            case 4 -> new Orientation(false, true, false);
            case 5 -> new Orientation(false, false, true);
            case 6 -> new Orientation(false, true, true);
            case 7 -> new Orientation(true, true, true);
            case 8 -> new Orientation(true, false, true);
            default -> UPRIGHT;
        };
    }
}
