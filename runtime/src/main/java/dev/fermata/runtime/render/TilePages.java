package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.transform.Matrix;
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
 * <p>A page is known by a hash of the cells on it. So nothing needs invalidating, and undo, a rewind and a play's copy
 * of the scene all find their pages again.
 */
final class TilePages {
    /** Pixels along a page's side. Baking one takes well under a millisecond, which is what a brush's dab costs. */
    private static final int SIDE = 256;

    /** 64 MB. The cache grows beyond this only for a view that needs more. */
    private static final int USUAL_PAGES = 256;

    /** Further out than this, animation can't be made out and would bake every page again and again. */
    private static final int LAST_ANIMATED_LEVEL = 1;

    private record Style(TileLayer blank, long tilesets, long images) {}

    private record Page(TileAppearance look, int level, long x, long y, long cells) {
        Rect region() {
            double side = Math.scalb((double) SIDE, level);
            return new Rect((double) x * side, (double) y * side, side, side);
        }

        Area area() {
            return look.grid.covering(region().grown(look.reach));
        }
    }

    private record Moment(Page page, Map<Integer, Integer> shown) {}

    private final Tilesets tilesets;
    private final Images images;
    private final LruCache<Style, TileAppearance> looks = new LruCache<>(128);
    private final LruCache<Page, Set<Integer>> animated = new LruCache<>(4096);
    private final LruCache<Moment, Optional<BufferedImage>> baked = new LruCache<>(USUAL_PAGES);
    private int pagesInView;

    TilePages(Tilesets tilesets, Images images) {
        this.tilesets = tilesets;
        this.images = images;
    }

    void beginView() {
        pagesInView = 0;
    }

    /**
     * Gives each page that has something in the view, with the map from its pixels to the layer's.
     *
     * @param view in the layer's space
     * @param scale screen pixels for each of the layer's
     */
    void collect(TileLayer layer, Rect view, double scale, double seconds, BiConsumer<BufferedImage, Matrix> out) {
        TileAppearance look = looks.get(
                new Style(layer.withRows(Cells.EMPTY), tilesets.revision(), images.revision()),
                style -> new TileAppearance(style.blank(), tilesets, images));
        Rect content = layer.rows()
                .bounds()
                .map(area -> look.grid.around(area).grown(look.reach))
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
        double side = Math.scalb((double) SIDE, level);
        for (long y = (long) Math.floor(shown.y() / side); (double) y * side <= shown.bottom(); y++) {
            for (long x = (long) Math.floor(shown.x() / side); (double) x * side <= shown.right(); x++) {
                Page page = new Page(look, level, x, y, layer.rows().hash(new Page(look, level, x, y, 0).area()));
                if (page.cells() != 0) {
                    baked.reserve(2L * ++pagesInView);
                    baked.get(moment(page, layer.rows(), seconds), moment -> bake(moment, layer.rows()))
                            .ifPresent(pixels -> out.accept(
                                    pixels,
                                    new Matrix(
                                            side / SIDE,
                                            0,
                                            0,
                                            side / SIDE,
                                            page.region().x(),
                                            page.region().y())));
                }
            }
        }
    }

    private Moment moment(Page page, Cells cells, double seconds) {
        if (!page.look().animated || page.level() > LAST_ANIMATED_LEVEL) {
            return new Moment(page, Map.of());
        }
        Set<Integer> codes = animated.get(page, unused -> {
            Set<Integer> found = new HashSet<>();
            cells.forEach(page.area(), (column, row, code) -> found.add(code));
            found.removeIf(code -> !page.look().isAnimated(code));
            return found;
        });
        return new Moment(
                page,
                codes.stream()
                        .collect(Collectors.toMap(
                                code -> code, code -> page.look().shownAt(code, seconds))));
    }

    private static Optional<BufferedImage> bake(Moment moment, Cells cells) {
        Page page = moment.page();
        Area area = cells.bounds().flatMap(page.area()::intersection).orElseThrow();
        int[] codes = new int[(int) area.size()];
        cells.forEach(
                area, (column, row, code) -> codes[(row - area.top()) * area.width() + column - area.left()] = code);
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB_PRE);
        int[] pixels = TileBitmap.pixelsOf(image);
        Rect region = page.region();
        page.look().grid.inDrawOrder(area, (column, row) -> {
            int code = codes[(row - area.top()) * area.width() + column - area.left()];
            if (code != TileCode.EMPTY) {
                TileBitmap tile = page.look()
                        .bitmap(
                                moment.shown().isEmpty() ? code : moment.shown().getOrDefault(code, code),
                                page.level());
                Rect box = page.look().grid.box(column, row);
                tile.drawOn(
                        pixels,
                        SIDE,
                        (int) Math.floor(box.x() + tile.origin().x() - region.x()) >> page.level(),
                        (int) Math.floor(box.bottom() + tile.origin().y() - region.y()) >> page.level());
            }
        });
        return Optional.of(image).filter(unused -> Arrays.stream(pixels).anyMatch(pixel -> pixel != 0));
    }
}
