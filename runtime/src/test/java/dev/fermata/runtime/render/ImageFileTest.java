package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Vec2;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageFileTest {
    /** Pixels. JPEG keeps an even block of this size true to its colour. */
    private static final int BLOCK = 16;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 |  8 | 8040ff00         |      | 40808080 | 00ffffff
            4 | 16 | 80804040ffff0000 |      | 40808080 | 00ffffff
            0 |  8 | 8001             |      | ff808080 | ff010101
            0 | 16 | 80800101         |      | ff808080 | ff010101
            0 |  8 | 80ff             | 00ff | ff808080 | 00ffffff
            0 | 16 | 8080ffff         | ffff | ff808080 | 00ffffff
            0 |  4 | 80               | 0000 | ff888888 | 00000000
            0 |  4 | 8f               | 000f | ff888888 | 00ffffff
            0 |  1 | 40               | 0001 | ff000000 | 00ffffff
            """)
    void aGreyPngKeepsItsValues(int colorType, int depth, String row, String clear, String left, String right)
            throws IOException {
        BufferedImage image = ImageFile.read(png(colorType, depth, row, clear));
        assertThat(HexFormat.of().toHexDigits(image.getRGB(0, 0))).isEqualTo(left);
        assertThat(HexFormat.of().toHexDigits(image.getRGB(1, 0))).isEqualTo(right);
    }

    @Test
    void aCmykJpegHasItsColours() {
        Path file = Path.of(
                URI.create(ImageFileTest.class.getResource("/images/cmyk.jpg").toString()));
        int rgb = ImageFile.read(file).getRGB(8, 8);
        assertThat((rgb >> 16) & 0xff).isCloseTo(200, within(2));
        assertThat((rgb >> 8) & 0xff).isCloseTo(100, within(2));
        assertThat(rgb & 0xff).isCloseTo(50, within(2));
    }

    @ParameterizedTest
    @CsvSource({
        "1, 012/345",
        "2, 210/543",
        "3, 543/210",
        "4, 345/012",
        "5, 03/14/25",
        "6, 30/41/52",
        "7, 52/41/30",
        "8, 25/14/03",
        "0, 012/345"
    })
    void aPhotoIsTurnedAsItsTagSays(short tag, String blocks) throws IOException {
        for (ByteOrder order : new ByteOrder[] {ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN}) {
            Path file = photo(exif(order, 8, tag));
            BufferedImage image = ImageFile.read(file);
            assertThat(blocks(image)).isEqualTo(blocks);
            assertThat(ImageFile.size(file)).isEqualTo(new Vec2(image.getWidth(), image.getHeight()));
        }
    }

    @Test
    void aDamagedTagLeavesThePhotoAsItIsStored() throws IOException {
        assertThat(blocks(ImageFile.read(photo(exif(ByteOrder.BIG_ENDIAN, 9999, (short) 6)))))
                .isEqualTo("012/345");
    }

    private static byte[] exif(ByteOrder order, int directory, short orientation) {
        ByteBuffer segment = ByteBuffer.allocate(48).putShort((short) 0xffe1).putShort((short) 46);
        segment.put((order == ByteOrder.BIG_ENDIAN ? "Exif\0\0MM" : "Exif\0\0II").getBytes(StandardCharsets.US_ASCII));
        segment.order(order).putShort((short) 42).putInt(directory).putShort((short) 2);
        segment.putShort((short) 0x0100).putShort((short) 4).putInt(1).putInt(3 * BLOCK);
        segment.putShort((short) 0x0112).putShort((short) 3).putInt(1).putShort(orientation);
        return segment.array();
    }

    /** Two rows of three blocks, each brighter than the last. */
    private Path photo(byte[] exif) throws IOException {
        BufferedImage stored = new BufferedImage(3 * BLOCK, 2 * BLOCK, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < stored.getHeight(); y++) {
            for (int x = 0; x < stored.getWidth(); x++) {
                stored.setRGB(x, y, (y / BLOCK * 3 + x / BLOCK) * 0x282828);
            }
        }
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(stored, "jpeg", plain);
        byte[] jpeg = plain.toByteArray();
        ByteBuffer tagged = ByteBuffer.allocate(jpeg.length + exif.length);
        tagged.put(jpeg, 0, 2).put(exif).put(jpeg, 2, jpeg.length - 2);
        return Files.write(folder.resolve("photo.jpg"), tagged.array());
    }

    private static String blocks(BufferedImage image) {
        StringBuilder text = new StringBuilder();
        for (int y = BLOCK / 2; y < image.getHeight(); y += BLOCK) {
            text.append(text.isEmpty() ? "" : "/");
            for (int x = BLOCK / 2; x < image.getWidth(); x += BLOCK) {
                text.append(Math.round((image.getRGB(x, y) & 0xff) / (double) 0x28));
            }
        }
        return text.toString();
    }

    /** Two pixels in one row. The row and the transparent value are in hexadecimal. */
    private Path png(int colorType, int depth, String row, String clear) throws IOException {
        HexFormat hex = HexFormat.of();
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        try (DeflaterOutputStream deflater = new DeflaterOutputStream(data)) {
            deflater.write(hex.parseHex("00" + row));
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.write(hex.parseHex("89504e470d0a1a0a"));
        png.write(chunk("IHDR", hex.parseHex("0000000200000001%02x%02x000000".formatted(depth, colorType))));
        if (clear != null) {
            png.write(chunk("tRNS", hex.parseHex(clear)));
        }
        png.write(chunk("IDAT", data.toByteArray()));
        png.write(chunk("IEND", new byte[0]));
        return Files.write(folder.resolve("grey.png"), png.toByteArray());
    }

    private static byte[] chunk(String type, byte[] content) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + content.length).putInt(content.length);
        chunk.put(type.getBytes(StandardCharsets.US_ASCII)).put(content);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, 4 + content.length);
        return chunk.putInt((int) sum.getValue()).array();
    }
}
