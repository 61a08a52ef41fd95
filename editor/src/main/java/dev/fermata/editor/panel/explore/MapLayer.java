package dev.fermata.editor.panel.explore;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.ViewLayer;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.explore.MapColors;
import dev.fermata.runtime.explore.ReachMap;
import dev.fermata.runtime.explore.Square;
import dev.fermata.runtime.explore.TaggedEntity;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws the reachability map over the scene, and plays the route to a spot that is clicked. */
final class MapLayer implements ViewLayer {
    /** A click this many world pixels from a reached square still means it, since a player stops short of a thing's middle. */
    private static final double CLICK_REACH = 12;

    /** The opacity of an old map, and of one over a running game. */
    private static final double FADED = 0.4;

    private static final String HINT = "Click to play the route here";

    private final ExploreModel explorer;
    private final FindingsModel findings;
    private final PlayMode playMode;
    private final DocumentView view;
    private final BooleanSupplier shown;
    private final BooleanSupplier takesClicks;
    private Optional<Square> hovered = Optional.empty();

    MapLayer(
            ExploreModel explorer,
            FindingsModel findings,
            PlayMode playMode,
            DocumentView view,
            BooleanSupplier shown,
            BooleanSupplier takesClicks) {
        this.explorer = explorer;
        this.findings = findings;
        this.playMode = playMode;
        this.view = view;
        this.shown = shown;
        this.takesClicks = takesClicks;
    }

    void click(Pointer pointer) {
        squareAt(pointer).ifPresent(findings::playTo);
    }

    void followPointer() {
        Optional<Square> now = view.pointer().flatMap(this::squareAt);
        if (!now.equals(hovered)) {
            hovered = now;
            view.layers().changed.emit();
        }
    }

    @Override
    public void paint(GraphicsContext graphics, ViewTransform transform) {
        if (!shows()) {
            return;
        }
        ReachMap map = explorer.map();
        paintSquares(graphics, transform, explorer.renewed());
        graphics.setGlobalAlpha(explorer.isOld() || isPlaying() ? FADED : 1);
        paintSquares(graphics, transform, map);
        fill(graphics, transform, explorer.gained(), square -> true, MapColors.GAINED);
        fill(graphics, transform, explorer.lost(), square -> true, MapColors.LOST);
        paintDeaths(graphics, transform, map);
        for (TaggedEntity thing : findings.ringed()) {
            Rect ring = transform.toScreen().apply(thing.ring()).grown(2);
            OutlinePainter.edged(
                    graphics,
                    FxImages.paint(MapColors.UNTOUCHED),
                    () -> graphics.strokeOval(ring.x(), ring.y(), ring.width(), ring.height()));
        }
        view.pointer().flatMap(this::squareAt).ifPresent(square -> {
            Rect box = transform.toScreen().apply(ReachMap.boxOf(square));
            OutlinePainter.edged(
                    graphics, Color.WHITE, () -> graphics.strokeRect(box.x(), box.y(), box.width(), box.height()));
            double half = Captions.boxOf(HINT, Vec2.ZERO).width() / 2;
            double x = Math.max(
                    half, Math.min(transform.size().x() - half, box.center().x()));
            Captions.paint(graphics, HINT, new Vec2(x, box.y() - 14), Color.WHITE);
        });
    }

    private void paintSquares(GraphicsContext graphics, ViewTransform transform, ReachMap map) {
        Predicate<Square> kept = square -> !explorer.gained().contains(square);
        fill(graphics, transform, map.reached(), kept.and(square -> !map.canStandIn(square)), MapColors.PASSED);
        fill(graphics, transform, map.reached(), kept.and(map::canStandIn), MapColors.STOOD);
    }

    private boolean isPlaying() {
        return playMode.loop().state().mode() == LoopState.Mode.PLAYING;
    }

    private boolean shows() {
        String scene = playMode.activeWorld()
                .editable()
                .world()
                .global(Components.LOADED)
                .file();
        return shown.getAsBoolean()
                && explorer.result()
                        .filter(result -> result.origin().scene().equals(scene))
                        .isPresent();
    }

    private Optional<Square> squareAt(Pointer pointer) {
        return shows()
                        && takesClicks.getAsBoolean()
                        && !isPlaying()
                        && !explorer.isOld()
                        && !pointer.shift()
                        && !pointer.shortcut()
                ? explorer.map().nearest(pointer.world(), CLICK_REACH)
                : Optional.empty();
    }

    private static void fill(
            GraphicsContext graphics,
            ViewTransform transform,
            Set<Square> squares,
            Predicate<Square> chosen,
            dev.fermata.api.Color color) {
        Rect region = transform.region();
        Matrix toScreen = transform.toScreen();
        double gap = ReachMap.GRID * transform.zoom() >= 8 ? 1 : 0;
        graphics.setFill(FxImages.paint(color));
        for (Square square : squares) {
            if (ReachMap.boxOf(square).intersects(region) && chosen.test(square)) {
                // Whole pixels are quick to fill without a GPU.
                Rect box = Boxes.rounded(toScreen.apply(ReachMap.boxOf(square)));
                graphics.fillRect(box.x(), box.y(), box.width() - gap, box.height() - gap);
            }
        }
    }

    private static void paintDeaths(GraphicsContext graphics, ViewTransform transform, ReachMap map) {
        graphics.setStroke(FxImages.paint(MapColors.DIED));
        graphics.setLineWidth(Math.min(2.5, 1 + transform.zoom()));
        for (Square square : map.deaths()) {
            if (ReachMap.boxOf(square).intersects(transform.region())) {
                Rect box = transform.toScreen().apply(ReachMap.boxOf(square).grown(-ReachMap.GRID / 3.0));
                graphics.strokeLine(box.x(), box.y(), box.right(), box.bottom());
                graphics.strokeLine(box.x(), box.bottom(), box.right(), box.y());
            }
        }
    }
}
