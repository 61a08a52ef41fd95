package dev.fermata.runtime.aseprite;

import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Blends the visible cels of each frame into one picture. */
final class Flattener {
    /** The most pixels that are unpacked for one file. It keeps a small file from taking minutes. */
    private static final long MAX_WORK = 1L << 28;

    private static final Comparator<Cel> BOTTOM_FIRST = Comparator.<Cel>comparingInt(
                    cel -> cel.layer().index() + cel.zIndex())
            .thenComparingInt(Cel::zIndex);

    private record Colouring(int tileset, List<Integer> palette, boolean opaque) {}

    private final Header header;
    private final Map<Integer, TileStrip> tilesets;
    private final Map<Colouring, Argb> tilePixels = new HashMap<>();
    private long work;

    Flattener(ChunkReader content) {
        header = content.header;
        tilesets = content.tilesets;
        checkPictures(content.frames);
    }

    /** Refuses frames whose pictures alone are over the limit, before any is unpacked. */
    private static void checkPictures(List<Frame> frames) {
        checkWork(frames.stream()
                .flatMap(Flattener::shownCels)
                .mapToLong(cel ->
                        cel.content() instanceof Cel.Picture picture ? (long) picture.width() * picture.height() : 0)
                .sum());
    }

    Argb flatten(Frame frame) {
        return flatten(null, shownCels(frame).sorted(BOTTOM_FIRST).toList(), frame.palette());
    }

    private static Stream<Cel> shownCels(Frame frame) {
        return frame.cels().values().stream().filter(cel -> cel.layer().shown());
    }

    /** Flattens the cels of a group, or of the whole frame. An inner group is drawn where its lowest cel would be. */
    private Argb flatten(@Nullable Layer group, List<Cel> cels, List<Integer> palette) {
        Map<Layer, List<Cel>> byMember = new LinkedHashMap<>();
        cels.forEach(cel -> byMember.computeIfAbsent(memberOf(group, cel.layer()), unused -> new ArrayList<>())
                .add(cel));
        Argb canvas = allocate("the canvas", header.width(), header.height());
        byMember.forEach((member, inside) -> {
            Cel first = inside.get(0);
            if (inside.stream().noneMatch(cel -> cel.layer().index() == member.index())) {
                canvas.draw(flatten(member, inside, palette), 0, 0, member.mode(), member.opacity());
            } else {
                int opacity = (first.opacity() * member.opacity() + 127) / 255;
                canvas.draw(pixelsOf(first, palette), first.x(), first.y(), member.mode(), opacity);
            }
        });
        return canvas;
    }

    /** The layer itself, or the group around it that is blended as a whole into this group. */
    private Layer memberOf(@Nullable Layer group, Layer layer) {
        Layer parent = layer.parent();
        return !header.composesGroups() || parent == null || (group != null && parent.index() == group.index())
                ? layer
                : memberOf(group, parent);
    }

    private Argb pixelsOf(Cel cel, List<Integer> palette) {
        if (cel.content() instanceof Cel.Picture picture) {
            return decode(picture, palette, cel.layer().background());
        }
        Cel.Tilemap map = (Cel.Tilemap) cel.content();
        TileStrip strip = tilesets.get(cel.layer().tileset());
        if (strip == null) {
            throw map.data().fault("has a tilemap whose tileset doesn't exist");
        }
        Bytes packed = strip.pixels();
        if (packed == null) {
            throw new BadInput(strip.name() + " is kept in another file; embed it in this one");
        }
        Argb tiles = tilePixels.computeIfAbsent(
                new Colouring(strip.id(), palette, cel.layer().background()),
                key -> decode(
                        new Cel.Picture(strip.width(), strip.height() * strip.count(), true, packed),
                        palette,
                        key.opaque()));
        return assemble(map, strip, tiles);
    }

    private Argb assemble(Cel.Tilemap map, TileStrip strip, Argb tiles) {
        int width = strip.width();
        int height = strip.height();
        Argb picture = allocate("a tilemap", (long) map.columns() * width, (long) map.rows() * height);
        int cells = map.columns() * map.rows();
        Bytes values = map.data().inflated(cells * (map.bits() / 8));
        for (int cell = 0; cell < cells; cell++) {
            int value = map.bits() == 8 ? values.u8() : map.bits() == 16 ? values.u16() : values.s32();
            int id = value & map.idMask();
            if (id < (strip.firstIsEmpty() ? 1 : 0) || id >= strip.count()) {
                continue;
            }
            int corner = cell / map.columns() * height * picture.width + cell % map.columns() * width;
            boolean transposed = (value & map.transpose()) != 0;
            for (int i = 0; i < width * height; i++) {
                int x = (value & map.flipX()) != 0 ? width - 1 - i % width : i % width;
                int y = (value & map.flipY()) != 0 ? height - 1 - i / width : i / width;
                int column = transposed ? y : x;
                int row = transposed ? x : y;
                if (column < width && row < height) {
                    picture.pixels[corner + i / width * picture.width + i % width] =
                            tiles.pixels[(id * height + row) * width + column];
                }
            }
        }
        return picture;
    }

    /** In an opaque layer, which is the background, the transparent index is a colour like any other. */
    private Argb decode(Cel.Picture source, List<Integer> palette, boolean opaque) {
        reserve("a cel", source.width(), source.height());
        Bytes bytes = source.packed()
                ? source.data().inflated(source.width() * source.height() * (header.depth() / 8))
                : source.data().rest();
        Argb picture = new Argb(source.width(), source.height());
        for (int i = 0; i < picture.pixels.length; i++) {
            picture.pixels[i] = switch (header.depth()) {
                case 32 -> Argb.read(bytes);
                case 16 -> (bytes.u8() * 0x010101) | (bytes.u8() << 24);
                default -> {
                    int index = bytes.u8();
                    yield index == header.transparentIndex() && !opaque ? 0 : palette.get(index);
                }
            };
        }
        return picture;
    }

    private Argb allocate(String what, long width, long height) {
        reserve(what, width, height);
        return new Argb((int) width, (int) height);
    }

    private void reserve(String what, long width, long height) {
        AsepriteFile.checkSize(what, width, height);
        work += width * height;
        checkWork(work);
    }

    private static void checkWork(long pixels) {
        if (pixels > MAX_WORK) {
            throw new BadInput("its visible layers have more than " + MAX_WORK + " pixels together");
        }
    }
}
