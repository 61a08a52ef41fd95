package dev.fermata.runtime.aseprite;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers what a file's chunks say. It skips the kinds of chunk that don't change the picture, and unknown ones. */
final class ChunkReader {
    private static final int FRAME_MAGIC = 0xf1fa;
    private static final int OLD_PALETTE = 0x0004;
    private static final int SIX_BIT_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int CEL_EXTRA = 0x2006;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int USER_DATA = 0x2020;
    private static final int SLICE = 0x2022;
    private static final int TILESET = 0x2023;

    private static final int MAX_CHUNKS = 1 << 18;

    /** An index is one byte, so further colours of a palette are never drawn. */
    private static final int COLOURS = 256;

    /** What Aseprite gives a new frame. */
    private static final int USUAL_MILLIS = 100;

    final Header header;
    final List<Frame> frames = new ArrayList<>();
    final List<Tag> tags = new ArrayList<>();
    final List<Slice> slices = new ArrayList<>();
    final Map<Integer, TileStrip> tilesets = new HashMap<>();

    private final List<Layer> layers = new ArrayList<>();
    private final List<Map<Integer, Cel>> earlierCels = new ArrayList<>();
    private final List<Integer> palette = new ArrayList<>(Collections.nCopies(COLOURS, 0));
    private boolean hasNewPalette;
    private long chunks;
    private long tagSteps;

    ChunkReader(Bytes file) {
        header = Header.read(file);
        for (int number = 1; number <= header.frames(); number++) {
            String name = "frame " + number;
            readFrame(file.take(file.take(4, name).u32() - 4, name), name);
        }
        long events = tags.stream()
                .flatMap(tag -> tag.frames().stream())
                .mapToLong(frame -> frames.get(frame).notes().size())
                .sum();
        if (events > Tag.MAX_EVENTS) {
            throw new BadInput("its tags have more than " + Tag.MAX_EVENTS + " events");
        }
    }

    private void readFrame(Bytes bytes, String name) {
        if (bytes.u16() != FRAME_MAGIC) {
            throw bytes.fault("is damaged");
        }
        int oldCount = bytes.u16();
        int millis = bytes.u16();
        bytes.skip(2);
        long newCount = bytes.u32();
        long count = newCount == 0 ? oldCount : newCount;
        chunks += count;
        if (chunks > MAX_CHUNKS) {
            throw new BadInput("it has more than " + MAX_CHUNKS + " cels, layers and other parts");
        }
        Map<Integer, Cel> cels = new HashMap<>();
        List<String> notes = new ArrayList<>();
        boolean afterCel = false;
        for (long i = 0; i < count; i++) {
            Bytes chunk = bytes.take(bytes.u32() - 4, name);
            int type = chunk.u16();
            if (type == CEL) {
                Cel cel = Cel.read(chunk, layers, earlierCels);
                cels.put(cel.layer().index(), cel);
            } else if (type == USER_DATA && afterCel && (chunk.s32() & 1) != 0) {
                notes.add(chunk.text());
            } else {
                readShared(type, chunk);
            }
            afterCel = type == CEL || (afterCel && type == CEL_EXTRA);
        }
        earlierCels.add(cels);
        int shown = millis > 0 ? millis : header.millis() > 0 ? header.millis() : USUAL_MILLIS;
        frames.add(new Frame(shown, cels, List.copyOf(palette), notes));
    }

    /** Reads a chunk that holds for more than its own frame. */
    private void readShared(int type, Bytes chunk) {
        switch (type) {
            case LAYER -> layers.add(Layer.read(chunk, header, layers));
            case PALETTE -> readPalette(chunk);
            case OLD_PALETTE -> readOldPalette(chunk, 255);
            case SIX_BIT_PALETTE -> readOldPalette(chunk, 63);
            case TAGS -> readTags(chunk);
            case SLICE -> readSlice(chunk);
            case TILESET -> {
                TileStrip strip = TileStrip.read(chunk);
                tilesets.put(strip.id(), strip);
            }
            default -> {}
        }
    }

    private void readPalette(Bytes chunk) {
        hasNewPalette = true;
        chunk.skip(4);
        long first = chunk.u32();
        long last = chunk.u32();
        chunk.skip(8);
        for (long index = first; index <= last && index < COLOURS; index++) {
            boolean named = (chunk.u16() & 1) != 0;
            palette.set((int) index, Argb.read(chunk));
            chunk.skip(named ? chunk.u16() : 0);
        }
    }

    private void readOldPalette(Bytes chunk, int brightest) {
        int index = 0;
        for (int packets = hasNewPalette ? 0 : chunk.u16(); packets > 0; packets--) {
            index += chunk.u8();
            int count = chunk.u8();
            for (int left = count == 0 ? COLOURS : count; left > 0 && index < COLOURS; left--) {
                int colour = 0xff;
                for (int channel = 0; channel < 3; channel++) {
                    colour = (colour << 8) | Math.min(255, chunk.u8() * 255 / brightest);
                }
                palette.set(index++, colour);
            }
        }
    }

    private void readTags(Bytes chunk) {
        int count = chunk.u16();
        chunk.skip(8);
        for (int i = 0; i < count; i++) {
            Tag tag = Tag.read(chunk, header.frames());
            tagSteps += tag.steps();
            if (tagSteps > Tag.MAX_STEPS) {
                throw new BadInput("its tags have more than " + Tag.MAX_STEPS + " frames, with their repeats");
            }
            tags.add(tag);
        }
    }

    /** A slice may move from frame to frame. It is taken from the first frame in which it is on the canvas. */
    private void readSlice(Bytes chunk) {
        long keys = chunk.u32();
        int flags = chunk.s32();
        chunk.skip(4);
        String name = chunk.text();
        for (long i = 0; i < keys; i++) {
            long frame = chunk.u32();
            long x = chunk.s32();
            long y = chunk.s32();
            double width = (double) (Math.min(x + chunk.u32(), header.width()) - Math.max(0, x));
            double height = (double) (Math.min(y + chunk.u32(), header.height()) - Math.max(0, y));
            // The centre of a nine-patch follows.
            chunk.skip((flags & 1) != 0 ? 16 : 0);
            Vec2 pivot = (flags & 2) != 0
                    ? new Vec2((double) (Math.min(0, x) + chunk.s32()), (double) (Math.min(0, y) + chunk.s32()))
                    : new Vec2(width / 2, height / 2);
            if (frame < header.frames() && width > 0 && height > 0) {
                Rect canvas = header.region((int) frame);
                slices.add(new Slice(
                        name,
                        new Rect(canvas.x() + Math.max(0, x), canvas.y() + Math.max(0, y), width, height),
                        new Vec2(pivot.x() / width, pivot.y() / height)));
                return;
            }
        }
    }
}
