package dev.fermata.runtime.pack;

import dev.fermata.api.Rect;
import dev.fermata.runtime.render.ImageFile;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** A game's icon in each system's format. Each of those holds PNG pictures. */
record Icons(BufferedImage image) {
    private static final List<Integer> ICO_SIZES = List.of(16, 32, 48, 256);
    private static final int ICO_HEADER_BYTES = 6;
    private static final int ICO_ENTRY_BYTES = 16;
    private static final int ICNS_HEADER_BYTES = 8;

    static Icons read(Path file) {
        BufferedImage whole = ImageFile.read(file);
        Rect still = ImageFile.stillRegion(file);
        return new Icons(
                still.equals(Rect.EMPTY)
                        ? whole
                        : whole.getSubimage(
                                (int) still.x(), (int) still.y(), (int) still.width(), (int) still.height()));
    }

    /** The image in the middle of a square. A small one keeps its hard pixels. */
    byte[] png(int size) {
        double scale = (double) size / Math.max(image.getWidth(), image.getHeight());
        int width = Math.max(1, (int) Math.round(image.getWidth() * scale));
        int height = Math.max(1, (int) Math.round(image.getHeight() * scale));
        BufferedImage square = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = square.createGraphics();
        graphics.drawImage(
                scale < 1 ? image.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING) : image,
                (size - width) / 2,
                (size - height) / 2,
                width,
                height,
                null);
        graphics.dispose();
        return ImageFile.png(square);
    }

    byte[] ico() {
        List<byte[]> pictures = ICO_SIZES.stream().map(this::png).toList();
        int offset = ICO_HEADER_BYTES + ICO_ENTRY_BYTES * pictures.size();
        ByteBuffer file = ByteBuffer.allocate(offset + lengthOf(pictures)).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) 0).putShort((short) 1).putShort((short) pictures.size());
        for (int i = 0; i < pictures.size(); i++) {
            // The size 256 is written as 0. Then come no palette, one plane and 32 bits a pixel.
            byte size = ICO_SIZES.get(i).byteValue();
            file.put(size).put(size).putShort((short) 0).putShort((short) 1).putShort((short) 32);
            file.putInt(pictures.get(i).length).putInt(offset);
            offset += pictures.get(i).length;
        }
        pictures.forEach(file::put);
        return file.array();
    }

    byte[] icns() {
        return chunk("icns", List.of(picture("ic07", 128), picture("ic08", 256), picture("ic09", 512)));
    }

    private byte[] picture(String type, int size) {
        return chunk(type, List.of(png(size)));
    }

    private static byte[] chunk(String type, List<byte[]> parts) {
        ByteBuffer chunk = ByteBuffer.allocate(ICNS_HEADER_BYTES + lengthOf(parts));
        chunk.put(type.getBytes(StandardCharsets.US_ASCII)).putInt(chunk.capacity());
        parts.forEach(chunk::put);
        return chunk.array();
    }

    private static int lengthOf(List<byte[]> parts) {
        return parts.stream().mapToInt(part -> part.length).sum();
    }
}
