package dev.fermata.runtime.aseprite;

import dev.fermata.runtime.report.BadInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A layer or a group.
 *
 * @param shown whether it and all groups around it are visible, and it is no reference layer
 * @param tileset the id of a tilemap layer's tileset
 */
record Layer(
        int index,
        @Nullable Layer parent,
        boolean shown,
        boolean background,
        BlendMode mode,
        int opacity,
        int tileset) {
    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;
    private static final int GROUP = 1;
    private static final int TILEMAP = 2;

    /** Each level of a group that is being flattened holds a canvas. */
    private static final int MAX_DEPTH = 32;

    /** Reads a layer that follows the earlier ones, among which its group is. */
    static Layer read(Bytes chunk, Header header, List<Layer> earlier) {
        int flags = chunk.u16();
        int type = chunk.u16();
        int depth = chunk.u16();
        chunk.skip(4);
        int mode = chunk.u16();
        int opacity = chunk.u8();
        chunk.skip(3);
        String name = "the layer \"" + chunk.text() + "\"";
        if (type > TILEMAP || mode >= BlendMode.ALL.size()) {
            throw new BadInput(name + " has a type or a blend mode that Fermata doesn't know");
        }
        if (depth > MAX_DEPTH) {
            throw new BadInput(name + " is in more than " + MAX_DEPTH + " groups");
        }
        Layer parent = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
        while (parent != null && parent.depth() >= depth) {
            parent = parent.parent;
        }
        boolean plain = type == GROUP && !header.composesGroups();
        return new Layer(
                earlier.size(),
                parent,
                (flags & (VISIBLE | REFERENCE)) == VISIBLE && (parent == null || parent.shown),
                (flags & BACKGROUND) != 0,
                plain ? BlendMode.NORMAL : BlendMode.ALL.get(mode),
                plain || !header.hasLayerOpacity() ? 255 : opacity,
                type == TILEMAP ? chunk.s32() : -1);
    }

    private int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }
}
