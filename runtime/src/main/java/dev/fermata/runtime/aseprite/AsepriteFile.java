package dev.fermata.runtime.aseprite;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.file.BinaryFile;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Limits;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An Aseprite file, seen as a sprite sheet: its frames are flattened, and laid out in rows. */
public final class AsepriteFile {
    private static final int MAX_BYTES = 256 << 20;

    private final Path file;
    private final ChunkReader content;

    private AsepriteFile(Path file, ChunkReader content) {
        this.file = file;
        this.content = content;
    }

    public static boolean isNamed(String path) {
        return Stream.of(".aseprite", ".ase")
                .anyMatch(ending ->
                        path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length()));
    }

    public static boolean isNamed(Path file) {
        return isNamed(Folders.name(file));
    }

    /** Reads all but the pixels, which stay packed. */
    public static AsepriteFile read(Path file) {
        Bytes bytes = new Bytes(ByteBuffer.wrap(BinaryFile.read(file, MAX_BYTES)), "the file");
        return new AsepriteFile(file, naming(file, () -> new ChunkReader(bytes)));
    }

    public Vec2 sheetSize() {
        return new Vec2(content.header.sheetWidth(), content.header.sheetHeight());
    }

    public int frameCount() {
        return content.frames.size();
    }

    /** Where a frame is in the sheet. Frames count from 0. */
    public Rect region(int frame) {
        return content.header.region(frame);
    }

    public double seconds(int frame) {
        return content.frames.get(frame).millis() / 1000.0;
    }

    /** The texts in the user data of a frame's cels. */
    public List<String> notes(int frame) {
        return List.copyOf(content.frames.get(frame).notes());
    }

    public List<Tag> tags() {
        return List.copyOf(content.tags);
    }

    public List<Slice> slices() {
        return List.copyOf(content.slices);
    }

    /** Flattens every frame. */
    public BufferedImage sheet() {
        Header header = content.header;
        Flattener flattener = naming(file, () -> new Flattener(content));
        BufferedImage sheet = new BufferedImage(header.sheetWidth(), header.sheetHeight(), BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < frameCount(); i++) {
            Frame frame = content.frames.get(i);
            Argb flat = naming(file, () -> flattener.flatten(frame));
            sheet.getRaster()
                    .setDataElements((int) region(i).x(), (int) region(i).y(), flat.width, flat.height, flat.pixels);
        }
        return sheet;
    }

    static void checkSize(String what, long width, long height) {
        if (width > Limits.IMAGE_PIXELS || height > Limits.IMAGE_PIXELS || width * height > Limits.IMAGE_PIXELS) {
            throw new BadInput(
                    what + " is " + width + " by " + height + ", over the limit of " + Limits.IMAGE_PIXELS + " pixels");
        }
    }

    /** Adds the file's name to a refusal. */
    private static <T> T naming(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInput fault) {
            throw new BadInput(file, 0, "can't be read: " + fault.problem().text());
        }
    }
}
