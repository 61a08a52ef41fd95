package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.rules.TileSource;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes the drawings of tile layers, which are their pages. */
final class TileDrawings {
    private final TilesetLookup tilesets;
    private final TilePages pages;
    private final RuleTiles.Cache ruleCache = new RuleTiles.Cache();

    TileDrawings(Images images, TilesetLookup tilesets) {
        this.tilesets = tilesets;
        pages = new TilePages(tilesets, images);
    }

    /** Call this before each draw list, so that the cache learns how many pages one view needs. */
    void beginView() {
        pages.beginView();
    }

    /** Adds the pages of an entity's layer that reach into the view. */
    void collect(EntityNode entity, TileLayer layer, DrawingSource.View view, List<Drawing> out) {
        Matrix toWorld = view.transforms().shown(entity);
        double seconds = secondsOf(entity, view.world());
        for (TileSource tiles : tilesOf(entity, layer, view.world())) {
            out.addAll(pagesOf(entity, tiles, toWorld, view.region(), view.zoom(), seconds));
        }
    }

    List<Drawing> pagesOf(EntityNode entity, TileSource tiles, Matrix toWorld, Rect view, double zoom, double seconds) {
        int order = tiles.blank().order();
        List<Drawing> list = new ArrayList<>();
        toWorld.inverse()
                .ifPresent(toLayer -> pages.collect(
                        tiles,
                        toLayer.apply(view),
                        zoom * Math.sqrt(Math.abs(toWorld.determinant())),
                        seconds,
                        (pixels, pageToLayer) -> list.add(
                                new Drawing(entity, toWorld.times(pageToLayer), order, new Figure.Page(pixels)))));
        return list;
    }

    /** A rule layer shows what its rules choose, and over that its own tiles that are no values. */
    private List<TileSource> tilesOf(EntityNode entity, TileLayer layer, World world) {
        return RuleTiles.of(entity, world::find, tilesets::rules, ruleCache)
                .map(chosen -> List.of(
                        chosen,
                        new StoredTiles(
                                layer, layer.tilesets().indexOf(chosen.set().values()))))
                .orElseGet(() -> List.of(new StoredTiles(layer)));
    }

    /** Returns the time for an entity's animated tiles, which depends on its pause mode. */
    private static double secondsOf(EntityNode entity, World world) {
        Clock clock = world.global(Clock.TYPE);
        PauseMode mode = Stream.iterate(entity, Objects::nonNull, EntityNode::parent)
                .map(node -> node.info().pauseMode())
                .filter(each -> each != PauseMode.INHERIT)
                .findFirst()
                .orElse(PauseMode.PAUSABLE);
        return mode == PauseMode.PAUSABLE ? clock.time() : clock.unscaledTime();
    }
}
