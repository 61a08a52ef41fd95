package dev.fermata.runtime.aseprite;

import dev.fermata.api.Rect;
import dev.fermata.runtime.report.BadInput;

/**
 * What the first 128 bytes say about the whole sprite.
 *
 * @param depth bits for each pixel: 32 for colour, 16 for grey and 8 for an index into the palette
 * @param millis the duration of a frame that has none of its own
 */
record Header(int frames, int width, int height, int depth, int flags, int millis, int transparentIndex) {
    private static final int MAGIC = 0xa5e0;

    private static final int MAX_FRAMES = 4096;

    /** A sheet is at most this wide, unless one frame is. Every graphics card takes that. */
    private static final int SHEET_WIDTH = 4096;

    static Header read(Bytes file) {
        refuseLookalikes(file);
        Bytes bytes = file.take(128, "the header");
        bytes.skip(4);
        if (bytes.u16() != MAGIC) {
            throw new BadInput("it is not an Aseprite file");
        }
        int frames = bytes.u16();
        int width = bytes.u16();
        int height = bytes.u16();
        int depth = bytes.u16();
        int flags = bytes.s32();
        int millis = bytes.u16();
        bytes.skip(8);
        if (frames < 1 || frames > MAX_FRAMES) {
            throw new BadInput("it has " + frames + " frames, and may have 1 to " + MAX_FRAMES);
        }
        if (width == 0 || height == 0) {
            throw new BadInput("its canvas has no size");
        }
        if (depth != 8 && depth != 16 && depth != 32) {
            throw new BadInput("its colour depth is " + depth + " bits, and not 8, 16 or 32");
        }
        Header header = new Header(frames, width, height, depth, flags, millis, bytes.u8());
        AsepriteFile.checkSize("the sheet of its frames", header.sheetWidth(), header.sheetHeight());
        return header;
    }

    /** Says what the usual files are that have an Aseprite file's name and aren't one. */
    private static void refuseLookalikes(Bytes file) {
        if (file.isEmpty()) {
            throw new BadInput("it is empty");
        }
        if (file.startsWith("ASEF")) {
            throw new BadInput("it is an Adobe swatch file, which has the same ending as Aseprite's");
        }
        if (file.startsWith("version https://git-lfs")) {
            throw new BadInput("it is a Git LFS pointer; \"git lfs pull\" fetches the file itself");
        }
        if (file.startsWith("\u0089PNG")) {
            throw new BadInput("it is a PNG image; give it the ending .png");
        }
    }

    boolean hasLayerOpacity() {
        return (flags & 1) != 0;
    }

    /** Whether a group is flattened alone, and then blended by its own mode and opacity. */
    boolean composesGroups() {
        return (flags & 2) != 0;
    }

    int sheetWidth() {
        return Math.min(frames, columns()) * width;
    }

    int sheetHeight() {
        return ((frames - 1) / columns() + 1) * height;
    }

    /** A frame's place in the sheet. It doesn't depend on the number of frames, so adding one moves no other. */
    Rect region(int frame) {
        int row = frame / columns();
        return new Rect(frame % columns() * width, row * height, width, height);
    }

    private int columns() {
        return Math.max(1, SHEET_WIDTH / width);
    }
}
