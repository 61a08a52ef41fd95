package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.rules.TileSource;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.LruCache;
import dev.fermata.runtime.world.TileLayer;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Draws tile layers into square pages of pixels, so that a view is a few images and has no seams between tiles. A
 * distant layer's pages are made of shrunk tiles.
 *
 * <p>A page is identified by a hash of the cells on it. So nothing needs invalidating, and undo, a rewind and a play's
 * copy of the scene all find their pages again.
 */
final class TilePages {
    /**
     * The pixels along a page's side. Rendering one takes well under a millisecond, so painting with a brush stays
     * fast.
     */
    private static final int SIDE = 256;

    /** This many pages take 64 MB. The cache grows beyond that only for a view that needs more. */
    private static final int DEFAULT_CAPACITY = 256;

    /**
     * Beyond this zoom level, animation is too small to see and would only cause every page to be rendered repeatedly.
     */
    private static final int LAST_ANIMATED_LEVEL = 1;

    private record Style(Object source, long tilesets, long images) {}

    private record Page(TileAppearance appearance, int pixels, int level, long x, long y, long cells) {
        Rect region() {
            double side = Math.scalb((double) pixels, level);
            return new Rect((double) x * side, (double) y * side, side, side);
        }

        Area area() {
            return appearance.grid.covering(region().grown(appearance.reach));
        }
    }

    private record PageFrame(Page page, Map<Integer, Integer> shown) {}

    private final TilesetLookup tilesets;
    private final Images images;
    private final LruCache<Style, TileAppearance> appearances = new LruCache<>(128);
    private final LruCache<Page, Set<Integer>> animated = new LruCache<>(4096);
    private final LruCache<PageFrame, Optional<BufferedImage>> rendered = new LruCache<>(DEFAULT_CAPACITY);
    private int pagesInView;

    TilePages(TilesetLookup tilesets, Images images) {
        this.tilesets = tilesets;
        this.images = images;
    }

    void beginView() {
        pagesInView = 0;
    }

    /**
     * Passes on each page that has something in the view, with the matrix from its pixels to the layer's.
     *
     * @param view in the layer's space
     * @param scale screen pixels per layer pixel
     */
    void collect(TileSource tiles, Rect view, double scale, double seconds, BiConsumer<BufferedImage, Matrix> out) {
        TileLayer layer = tiles.blank();
        TileAppearance appearance = appearances.get(
                new Style(tiles.style(), tilesets.revision(), images.revision()),
                style -> new TileAppearance(layer, tiles.reach(), tilesets, images));
        Rect content = tiles.bounds()
                .map(area -> appearance.grid.around(area).grown(appearance.reach))
                .orElse(null);
        if (content == null || !content.intersects(view)) {
            return;
        }
        // A tile shrinks to one pixel at most.
        int deepest = 31 - Integer.numberOfLeadingZeros(Math.min(layer.width(), layer.height()));
        int level = (int) Math.max(0, Math.min(Math.round(-Math.log(scale) / Math.log(2)), deepest));
        Rect shown = Rect.between(
                new Vec2(Math.max(view.x(), content.x()), Math.max(view.y(), content.y())),
                new Vec2(Math.min(view.right(), content.right()), Math.min(view.bottom(), content.bottom())));
        // A distant page has very many tiles, and chosen tiles cost more to gather than stored ones.
        int pageSide = tiles instanceof RuleTiles && level == deepest ? SIDE / 2 : SIDE;
        double side = Math.scalb((double) pageSide, level);
        for (long y = (long) Math.floor(shown.y() / side); (double) y * side <= shown.bottom(); y++) {
            for (long x = (long) Math.floor(shown.x() / side); (double) x * side <= shown.right(); x++) {
                Page page = new Page(
                        appearance,
                        pageSide,
                        level,
                        x,
                        y,
                        tiles.hash(new Page(appearance, pageSide, level, x, y, 0).area()));
                if (page.cells() != 0) {
                    rendered.reserve(2L * ++pagesInView);
                    rendered.get(frame(page, tiles, seconds), frame -> render(frame, tiles))
                            .ifPresent(pixels -> out.accept(
                                    pixels,
                                    new Matrix(
                                            side / pageSide,
                                            0,
                                            0,
                                            side / pageSide,
                                            page.region().x(),
                                            page.region().y())));
                }
            }
        }
    }

    private PageFrame frame(Page page, TileSource tiles, double seconds) {
        if (!page.appearance().animated || page.level() > LAST_ANIMATED_LEVEL) {
            return new PageFrame(page, Map.of());
        }
        Set<Integer> codes = animated.get(page, unused -> {
            Set<Integer> found = new HashSet<>();
            visit(page, tiles, (column, row, code, shiftX, shiftY, opacity) -> found.add(code));
            found.removeIf(code -> !page.appearance().isAnimated(code));
            return found;
        });
        return new PageFrame(
                page,
                codes.stream()
                        .collect(Collectors.toMap(
                                code -> code, code -> page.appearance().shownAt(code, seconds))));
    }

    private static void visit(Page page, TileSource tiles, TileSource.Visitor visitor) {
        tiles.bounds().flatMap(page.area()::intersection).ifPresent(area -> tiles.inDrawOrder(area, visitor));
    }

    private static Optional<BufferedImage> render(PageFrame frame, TileSource tiles) {
        Page page = frame.page();
        BufferedImage image = Pixels.blank(page.pixels(), page.pixels());
        int[] pixels = Pixels.of(image);
        Rect region = page.region();
        visit(page, tiles, (column, row, code, shiftX, shiftY, opacity) -> {
            TileBitmap tile = page.appearance()
                    .faded(opacity)
                    .bitmap(frame.shown().isEmpty() ? code : frame.shown().getOrDefault(code, code), page.level());
            Rect box = page.appearance().grid.box(column, row);
            tile.drawOn(
                    pixels,
                    page.pixels(),
                    (int) Math.floor(box.x() + shiftX + tile.origin().x() - region.x()) >> page.level(),
                    (int) Math.floor(box.bottom() + shiftY + tile.origin().y() - region.y()) >> page.level());
        });
        return Arrays.stream(pixels).allMatch(pixel -> pixel == 0) ? Optional.empty() : Optional.of(image);
    }
}
