package dev.fermata.runtime.aseprite;

import dev.fermata.runtime.file.SafeFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** Writes Aseprite files for tests. Chunks go into the latest frame. */
public final class SpriteWriter {
    public static final int VISIBLE = 1;
    static final int IMAGE = 0;
    static final int GROUP = 1;

    private record Written(int millis, List<byte[]> chunks) {}

    private final int width;
    private final int height;
    private final int depth;
    private final List<Written> frames = new ArrayList<>();
    private int flags = 1;

    public SpriteWriter(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    /** Frames of 2 by 2 pixels that are red, green and blue at the top left; "idle" is the first, and "run" the others. */
    public static SpriteWriter hero(int runMillis) {
        return new SpriteWriter(2, 2, 32)
                .frame(100)
                .layer(0, 255)
                .tag("idle", 0, 0, 0, 0)
                .tag("run", 1, 2, 0, 0)
                .dot(0, 0xffff0000)
                .frame(runMillis)
                .dot(0, 0xff00ff00)
                .frame(50)
                .dot(0, 0xff0000ff)
                .note("step");
    }

    public SpriteWriter frame(int millis) {
        frames.add(new Written(millis, new ArrayList<>()));
        return this;
    }

    SpriteWriter flags(int bits) {
        flags = bits;
        return this;
    }

    public SpriteWriter layer(int blendMode, int opacity) {
        return layer(VISIBLE, IMAGE, 0, blendMode, opacity);
    }

    /** A tilemap layer uses the tileset 0. */
    SpriteWriter layer(int bits, int type, int level, int blendMode, int opacity) {
        return chunk(0x2004, words(bits, type, level, 0, 0, blendMode, opacity, 0), text("Layer"), longs(0));
    }

    /** A cel of one ARGB pixel at the top left. */
    public SpriteWriter dot(int layer, int argb) {
        return cel(layer, 0, 0, 255, 0, 1, rgba(argb));
    }

    SpriteWriter cel(int layer, int x, int y, int opacity, int zIndex, int columns, byte[] pixels) {
        return celOfType(
                layer, x, y, opacity, 2, zIndex, words(columns, pixels.length / (depth / 8) / columns), packed(pixels));
    }

    SpriteWriter celOfType(int layer, int x, int y, int opacity, int type, int zIndex, byte[]... rest) {
        return chunk(0x2005, words(layer, x, y), bytes(opacity), words(type, zIndex), new byte[5], join(rest));
    }

    SpriteWriter tileset(int side, int... argb) {
        byte[] pixels = packed(rgba(argb));
        return chunk(
                0x2023,
                longs(0, 6, argb.length / side / side),
                words(side, side, 1),
                new byte[14],
                text("Tiles"),
                longs(pixels.length),
                pixels);
    }

    /** One row of tiles, whose three highest bits flip them across, down and diagonally. */
    SpriteWriter tilemap(int layer, int... tiles) {
        return celOfType(
                layer,
                0,
                0,
                255,
                3,
                0,
                words(tiles.length, 1, 32),
                longs(0x1fffffff, 1 << 31, 1 << 30, 1 << 29),
                new byte[10],
                packed(longs(tiles)));
    }

    SpriteWriter palette(int... argb) {
        byte[][] entries = Arrays.stream(argb)
                .mapToObj(colour -> join(words(1), rgba(colour), text("A")))
                .toArray(byte[][]::new);
        return chunk(0x2019, longs(argb.length, 0, argb.length - 1, 0, 0), join(entries));
    }

    public SpriteWriter tag(String name, int from, int to, int direction, int passes) {
        return chunk(
                0x2018,
                words(1),
                new byte[8],
                words(from, to),
                bytes(direction),
                words(passes),
                new byte[10],
                text(name));
    }

    public SpriteWriter slice(String name, int frame, int x, int y, int across, int down) {
        return chunk(0x2022, longs(1, 2, 0), text(name), longs(frame, x, y, across, down, across / 2, down));
    }

    SpriteWriter note(String note) {
        return chunk(0x2020, longs(1), text(note));
    }

    SpriteWriter chunk(int type, byte[]... parts) {
        byte[] body = join(parts);
        frames.get(frames.size() - 1).chunks().add(join(longs(body.length + 6), words(type), body));
        return this;
    }

    /** A file with every kind of chunk that is read. */
    public static byte[] everything() {
        return new SpriteWriter(4, 2, 32)
                .flags(3)
                .frame(10)
                .palette(0, -1)
                .tileset(1, 0, -1)
                .layer(VISIBLE, GROUP, 0, 1, 200)
                .layer(VISIBLE, IMAGE, 1, 12, 90)
                .layer(VISIBLE, 2, 0, 0, 255)
                .tag("a", 0, 1, 2, 3)
                .slice("b", 0, 1, 1, 2, 1)
                .dot(1, -1)
                .note("c")
                .tilemap(2, 1, 0, 1)
                .frame(20)
                .celOfType(1, 0, 0, 255, 1, 2, words(0))
                .toBytes();
    }

    public byte[] toBytes() {
        byte[] body = join(frames.stream()
                .map(frame -> {
                    byte[] chunks = join(frame.chunks().toArray(byte[][]::new));
                    int count = frame.chunks().size();
                    return join(
                            longs(chunks.length + 16), words(0xf1fa, count, frame.millis(), 0), longs(count), chunks);
                })
                .toArray(byte[][]::new));
        byte[] header =
                join(longs(128 + body.length), words(0xa5e0, frames.size(), width, height, depth), longs(flags));
        return join(Arrays.copyOf(header, 128), body);
    }

    public Path save(Path file) {
        SafeFile.write(file, toBytes());
        return file;
    }

    static byte[] rgba(int... argb) {
        return longs(Arrays.stream(argb)
                .map(colour -> Integer.reverseBytes(Integer.rotateLeft(colour, 8)))
                .toArray());
    }

    static byte[] bytes(int... values) {
        return numbers(1, values);
    }

    static byte[] words(int... values) {
        return numbers(2, values);
    }

    private static byte[] longs(int... values) {
        return numbers(4, values);
    }

    private static byte[] numbers(int size, int... values) {
        byte[] bytes = new byte[size * values.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (values[i / size] >> (8 * (i % size)));
        }
        return bytes;
    }

    private static byte[] text(String text) {
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        return join(words(utf8.length), utf8);
    }

    private static byte[] packed(byte[] raw) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (DeflaterOutputStream packing = new DeflaterOutputStream(out)) {
            packing.write(raw);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(out::writeBytes);
        return out.toByteArray();
    }
}
