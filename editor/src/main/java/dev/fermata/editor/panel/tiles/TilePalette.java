package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.Scrolling;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** Shows a tileset. Dragging chooses a block of it; the wheel zooms, and the other buttons pan. */
final class TilePalette extends CanvasPane {
    /** Screen pixels. A sheet starts with its tiles no smaller than this, even if it then doesn't fit. */
    private static final double LEAST_TILE = 13;

    private static final double MARGIN = 4;

    private final Session session;
    private final Changed changed = new Changed();
    private Optional<TilesetLayout> sheet = Optional.empty();
    private Optional<ViewTransform> moved = Optional.empty();
    private Optional<Area> dragged = Optional.empty();
    private Vec2 mouse = Vec2.ZERO;
    private Cell start = new Cell(0, 0);

    TilePalette(Session session, Consumer<Stamp> chosen) {
        this.session = session;
        setId("tile-palette");
        setAccessibleText("Tile palette. The arrow keys choose a tile, and with Shift a block.");
        Focus.byTabOnly(this);
        setOnKeyPressed(event -> ArrowKeys.direction(event.getCode()).ifPresent(way -> {
            sheet.ifPresent(shown ->
                    session.attempt(() -> chosen.accept(shown.stamp(step(shown, way, event.isShiftDown())))));
            event.consume();
        }));
        setOnMousePressed(event -> {
            mouse = new Vec2(event.getX(), event.getY());
            sheet.ifPresent(shown -> start = shown.placeAt(view(shown).toWorld(mouse)));
            drag(event);
        });
        setOnMouseDragged(this::drag);
        setOnMouseReleased(event -> {
            sheet.ifPresent(
                    shown -> dragged.ifPresent(area -> session.attempt(() -> chosen.accept(shown.stamp(area)))));
            dragged = Optional.empty();
        });
        Scrolling.install(
                this,
                session.desktop().system(),
                session.settings().scrollPans()::get,
                change -> moved = sheet.map(this::view).map(change));
    }

    /** Around the brush's tiles that are on this sheet. */
    Optional<Area> chosen() {
        Stamp stamp = session.brush().stamp();
        return sheet.flatMap(shown -> stamp.codes().values().stream()
                .filter(code -> stamp.tilesets().get(TileCode.tileset(code)).equals(shown.file()))
                .flatMap(code -> shown.placeOf(TileCode.id(code)).stream())
                .map(place -> Area.between(place, place))
                .reduce(Area::union));
    }

    void show(Optional<TilesetLayout> shown) {
        moved = moved.filter(view -> shown.map(TilesetLayout::file).equals(sheet.map(TilesetLayout::file)));
        sheet = shown;
        if (changed.since(
                shown,
                moved,
                dragged,
                session.brush().stamp(),
                session.bench().images().revision())) {
            invalidate();
        }
        paintIfStale();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        sheet.ifPresent(shown -> {
            ViewTransform view = view(shown);
            Area visible =
                    Area.between(shown.placeAt(view.toWorld(Vec2.ZERO)), shown.placeAt(view.toWorld(view.size())));
            Tileset tileset = shown.tileset();
            graphics.setImageSmoothing(view.zoom() < 1);
            if (!tileset.image().isEmpty()) {
                BufferedImage whole = session.bench().images().whole(tileset.image());
                draw(graphics, whole, view.toScreen().apply(new Rect(0, 0, whole.getWidth(), whole.getHeight())));
            }
            visible.cells()
                    .forEach(place -> shown.idAt(place)
                            .ifPresent(id -> tile(
                                    graphics,
                                    tileset,
                                    id,
                                    view.toScreen().apply(shown.box(Area.between(place, place))))));
            dragged.or(this::chosen).map(shown::box).map(view.toScreen()::apply).ifPresent(box -> {
                graphics.setFill(Theme.ACCENT.deriveColor(0, 1, 1, 0.25));
                graphics.fillRect(box.x(), box.y(), box.width(), box.height());
                graphics.setStroke(Theme.ACCENT.brighter());
                graphics.setLineWidth(2);
                graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
            });
        });
    }

    /** A dot in the corner says that a tile collides. */
    private void tile(GraphicsContext graphics, Tileset tileset, int id, Rect box) {
        if (tileset.image().isEmpty()) {
            BufferedImage pixels = session.bench().images().pixels(tileset.sprite(id));
            double scale = Math.min(box.width() / pixels.getWidth(), box.height() / pixels.getHeight());
            draw(
                    graphics,
                    pixels,
                    new Rect(
                            box.x(),
                            box.bottom() - scale * pixels.getHeight(),
                            scale * pixels.getWidth(),
                            scale * pixels.getHeight()));
        }
        if (box.width() >= LEAST_TILE - 1) {
            graphics.setStroke(Color.gray(0.5, 0.3));
            graphics.setLineWidth(1);
            graphics.strokeRect(
                    Math.rint(box.x()) + 0.5,
                    Math.rint(box.y()) + 0.5,
                    Math.rint(box.width()),
                    Math.rint(box.height()));
            TileInfo.Collision collision = tileset.info(id).collision();
            graphics.setFill(
                    collision == TileInfo.Collision.NONE
                            ? Color.TRANSPARENT
                            : collision == TileInfo.Collision.SOLID ? Color.WHITE : Theme.PAUSED);
            graphics.fillRect(Math.rint(box.right()) - 4, Math.rint(box.bottom()) - 4, 3, 3);
        }
    }

    private void draw(GraphicsContext graphics, BufferedImage pixels, Rect box) {
        session.pictures().draw(graphics, pixels, box);
    }

    private void drag(MouseEvent event) {
        Vec2 at = new Vec2(event.getX(), event.getY());
        if (event.isPrimaryButtonDown()) {
            dragged = sheet.map(
                    shown -> Area.between(start, shown.placeAt(view(shown).toWorld(at))));
        } else {
            moved = sheet.map(shown -> view(shown).panned(at.minus(mouse)));
        }
        mouse = at;
    }

    /** Moves the choice by a tile, or its bottom right corner. Without a choice it is the first tile. */
    private Area step(TilesetLayout shown, Vec2 way, boolean resizes) {
        return chosen().map(now -> {
                    Cell from = resizes ? new Cell(now.right(), now.bottom()) : now.corner();
                    Cell to = shown.nearest(from.plus((int) way.x(), (int) way.y()));
                    return Area.between(resizes ? now.corner() : to, to);
                })
                .orElse(new Area(0, 0, 0, 0));
    }

    private ViewTransform view(TilesetLayout shown) {
        Vec2 size = new Vec2(getWidth(), getHeight());
        Rect all = shown.box(shown.all());
        double fits = Math.min((size.x() - 2 * MARGIN) / all.right(), (size.y() - 2 * MARGIN) / all.bottom());
        double zoom = Math.max(LEAST_TILE / shown.tileset().tileWidth(), Math.min(fits, 3));
        return moved.map(view -> view.resized(size))
                .orElse(new ViewTransform(
                        size.times(0.5).minus(new Vec2(MARGIN, MARGIN)).times(1 / zoom), zoom, size));
    }
}
