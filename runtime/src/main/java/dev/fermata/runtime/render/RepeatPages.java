package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.Repeat;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Pivots;
import dev.fermata.runtime.value.LruCache;
import dev.fermata.runtime.world.Components;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Covers a view with a repeating sprite. The copies are joined into pages, so that the number of figures depends on the
 * screen and not on the sprite's size, and no seam shows.
 */
final class RepeatPages {
    /** The cache may hold this many pixels, or 128 MB. */
    private static final long CACHED_PIXELS = 1 << 25;

    /** A page that repeats is at least this many pixels long. */
    private static final int PAGE = 256;

    /** The most pages along an axis, beyond which they get coarser. It allows for a picture of 16,384 pixels. */
    private static final int MOST_PAGES = 64;

    /** Nothing is drawn further out than this, where a double no longer counts single pixels. */
    private static final double FURTHEST = 1e15;

    /**
     * What a page shows along one axis.
     *
     * @param first the sprite's pixel that it starts with
     * @param stride how many of the sprite's pixels each of its own stands for
     */
    private record Run(int first, int length, long stride) {}

    /** A run that starts this many pixels after the sprite's own edge. */
    private record Span(long start, Run run) {}

    private record Key(Figure.Picture picture, Run across, Run down) {}

    private final LruCache<Key, BufferedImage> pages = new LruCache<>(CACHED_PIXELS, Pixels::weight);

    /** Hands over a sprite as the pages that it repeats into, and any other figure as it is. */
    void collect(Drawing drawing, Repeat repeat, Rect view, double zoom, Consumer<Drawing> out) {
        if (drawing.figure() instanceof Figure.Picture picture) {
            // The area is in the entity's space, and the drawing's origin is the middle of the picture.
            Vec2 middle = Pivots.middle(
                    drawing.entity().getOrInitial(Components.SPRITE),
                    picture.pixels().getWidth(),
                    picture.pixels().getHeight());
            Rect area = repeat.area();
            collectPages(
                    picture,
                    repeat.withArea(
                            new Rect(area.x() - middle.x(), area.y() - middle.y(), area.width(), area.height())),
                    drawing.toWorld(),
                    view,
                    zoom,
                    (page, toWorld) -> out.accept(new Drawing(drawing.entity(), toWorld, drawing.order(), page)));
        } else {
            out.accept(drawing);
        }
    }

    /** Hands over each page that reaches into the view, with its matrix to the world. */
    private void collectPages(
            Figure.Picture picture,
            Repeat repeat,
            Matrix toWorld,
            Rect view,
            double zoom,
            BiConsumer<Figure, Matrix> out) {
        Rect local = toWorld.inverse().map(toLocal -> toLocal.apply(view)).orElse(null);
        if (local == null) {
            return;
        }
        Rect own = picture.bounds();
        Rect limit = repeat.isBounded() ? repeat.area() : Rect.EMPTY.grown(FURTHEST);
        Axis across = new Axis((int) own.width(), repeat.x(), limit.x() - own.x(), limit.right() - own.x());
        Axis down = new Axis((int) own.height(), repeat.y(), limit.y() - own.y(), limit.bottom() - own.y());
        List<Span> columns = across.spans(
                local.x() - own.x(), local.right() - own.x(), zoom * Math.hypot(toWorld.xx(), toWorld.xy()));
        for (Span row : down.spans(
                local.y() - own.y(), local.bottom() - own.y(), zoom * Math.hypot(toWorld.yx(), toWorld.yy()))) {
            for (Span column : columns) {
                BufferedImage page = pages.get(new Key(picture, column.run(), row.run()), RepeatPages::draw);
                Matrix toLocal = new Matrix(
                        (double) column.run().stride(),
                        0,
                        0,
                        (double) row.run().stride(),
                        own.x() + (double) column.start(),
                        own.y() + (double) row.start());
                out.accept(new Figure.Page(page), toWorld.times(toLocal));
            }
        }
    }

    private static BufferedImage draw(Key key) {
        BufferedImage source = key.picture().pixels();
        int[] columns = samples(key.across(), source.getWidth(), key.picture().flipX());
        int[] rows = samples(key.down(), source.getHeight(), key.picture().flipY());
        BufferedImage page = Pixels.blank(columns.length, rows.length);
        int[] from = Pixels.of(source);
        Arrays.setAll(
                Pixels.of(page), i -> from[rows[i / columns.length] * source.getWidth() + columns[i % columns.length]]);
        return page;
    }

    private static int[] samples(Run run, int size, boolean flipped) {
        return IntStream.range(0, run.length())
                .map(i -> Math.floorMod(run.first() + i * run.stride(), size))
                .map(pixel -> flipped ? size - 1 - pixel : pixel)
                .toArray();
    }

    /** The sprite along one axis, and the limits of what is drawn, in pixels from the sprite's own edge. */
    private record Axis(int size, boolean repeats, double lowest, double highest) {
        /** The spans that reach between two places, at this many screen pixels for each of the sprite's. */
        List<Span> spans(double viewStart, double viewEnd, double scale) {
            long low = Math.round(Math.max(lowest, repeats ? -FURTHEST : 0));
            long high = Math.round(Math.min(highest, repeats ? FURTHEST : size));
            double from = Math.max(viewStart, (double) low);
            double to = Math.min(viewEnd, (double) high);
            if (!(from < to)) {
                return List.of();
            }
            long pixels = repeats ? (long) ((PAGE - 1) / size + 1) * size : size;
            long stride = 1;
            while (stride * pixels < FURTHEST
                    && to - from > (double) (stride * pixels)
                    && (2.0 * (double) stride * scale <= 1 || to - from > (double) (MOST_PAGES * stride * pixels))) {
                stride *= 2;
            }
            long length = stride * pixels;
            List<Span> spans = new ArrayList<>();
            for (long page = Math.floorDiv((long) Math.floor(from), length) * length;
                    (double) page < to;
                    page += length) {
                long start = Math.max(page, low);
                long shown = (Math.min(page + length, high) - start + stride - 1) / stride;
                spans.add(new Span(start, new Run(Math.floorMod(start, size), (int) shown, stride)));
            }
            return spans;
        }
    }
}
