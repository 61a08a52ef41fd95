package dev.fermata.editor.palette;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** Shows a tileset. Dragging chooses a block of it; the wheel zooms, and the other buttons pan. */
public final class TilePalette extends CanvasPane {
    /** A sheet starts with tiles of at least this many screen pixels, even if it then doesn't fit. */
    private static final double LEAST_TILE = 13;

    private static final double MARGIN = 4;

    /** A tile of at least this many screen pixels shows the outline of its collision. */
    private static final double OUTLINED_TILE = 28;

    /** The largest zoom at which a sheet starts. */
    private static final double MOST_ZOOM = 6;

    private final PaletteModel model;
    private final Images images;
    private final FxImages fxImages;
    private final Updates.Update update;
    private String shownFile = "";

    /** It is empty until the user pans or zooms. */
    private Optional<ViewTransform> userView = Optional.empty();

    private Optional<Area> dragged = Optional.empty();
    private Vec2 mouse = Vec2.ZERO;
    private Cell dragStart = new Cell(0, 0);

    public TilePalette(PaletteModel model, Images images, FxImages fxImages, Reporter reporter, Updates updates) {
        this.model = model;
        this.images = images;
        this.fxImages = fxImages;
        update = updates.add(this::refresh).on(model.changed());
        setId("tile-palette");
        setAccessibleText("Tile palette. The arrow keys choose a tile, and with Shift a block.");
        Focus.byTabOnly(this);
        setOnKeyPressed(event -> ArrowKeys.direction(event.getCode()).ifPresent(direction -> {
            reporter.attempt(() -> model.moveChoice(direction, event.isShiftDown()));
            event.consume();
        }));
        setOnMousePressed(event -> {
            mouse = new Vec2(event.getX(), event.getY());
            model.layout()
                    .ifPresent(shown -> dragStart = shown.cellAt(view(shown).toWorld(mouse)));
            onDrag(event);
        });
        setOnMouseDragged(this::onDrag);
        setOnMouseReleased(event -> {
            dragged.ifPresent(area -> reporter.attempt(() -> model.choose(area)));
            dragged = Optional.empty();
            update.request();
        });
    }

    public void changeView(UnaryOperator<ViewTransform> change) {
        userView = model.layout().map(this::view).map(change);
        update.request();
    }

    private void refresh() {
        String file = model.layout().map(TilesetLayout::file).orElse("");
        if (!file.equals(shownFile)) {
            shownFile = file;
            userView = Optional.empty();
        }
        invalidate();
        paintIfStale();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        model.layout().ifPresent(shown -> {
            ViewTransform view = view(shown);
            Area visible = Area.between(shown.cellAt(view.toWorld(Vec2.ZERO)), shown.cellAt(view.toWorld(view.size())));
            Tileset tileset = shown.tileset();
            graphics.setImageSmoothing(view.zoom() < 1);
            if (!tileset.image().isEmpty()) {
                BufferedImage whole = images.whole(tileset.image());
                fxImages.draw(
                        graphics, whole, view.toScreen().apply(new Rect(0, 0, whole.getWidth(), whole.getHeight())));
            }
            visible.cells()
                    .forEach(cell -> shown.idAt(cell)
                            .ifPresent(id -> drawTile(
                                    graphics,
                                    tileset,
                                    id,
                                    view.toScreen().apply(shown.box(Area.between(cell, cell))))));
            dragged.or(model::chosenArea)
                    .map(shown::box)
                    .map(view.toScreen()::apply)
                    .ifPresent(box -> {
                        graphics.setFill(Theme.ACCENT.deriveColor(0, 1, 1, 0.25));
                        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
                        graphics.setStroke(Theme.ACCENT.brighter());
                        graphics.setLineWidth(2);
                        graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
                    });
        });
    }

    /** A dot in the corner says that a tile collides. */
    private void drawTile(GraphicsContext graphics, Tileset tileset, int id, Rect box) {
        if (tileset.image().isEmpty()) {
            BufferedImage pixels = images.pixels(tileset.sprite(id));
            double scale = Math.min(box.width() / pixels.getWidth(), box.height() / pixels.getHeight());
            fxImages.draw(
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
            if (box.width() >= OUTLINED_TILE && !tileset.image().isEmpty()) {
                graphics.setStroke(graphics.getFill());
                double scale = box.width() / tileset.tileWidth();
                for (List<Vec2> polygon : tileset.info(id).polygons()) {
                    OutlinePainter.polygon(
                            graphics,
                            polygon.stream()
                                    .map(corner -> corner.times(scale).plus(new Vec2(box.x(), box.y())))
                                    .toList());
                }
            }
        }
    }

    private void onDrag(MouseEvent event) {
        Vec2 at = new Vec2(event.getX(), event.getY());
        if (event.isPrimaryButtonDown()) {
            dragged = model.layout()
                    .map(shown ->
                            Area.between(dragStart, shown.cellAt(view(shown).toWorld(at))));
            update.request();
        } else {
            changeView(view -> view.panned(at.minus(mouse)));
        }
        mouse = at;
    }

    private ViewTransform view(TilesetLayout shown) {
        Vec2 size = new Vec2(getWidth(), getHeight());
        Rect all = shown.box(shown.all());
        double fits = Math.min((size.x() - 2 * MARGIN) / all.right(), (size.y() - 2 * MARGIN) / all.bottom());
        double zoom = Math.max(LEAST_TILE / shown.tileset().tileWidth(), Math.min(fits, MOST_ZOOM));
        return userView.map(view -> view.resized(size))
                .orElse(new ViewTransform(
                        size.times(0.5).minus(new Vec2(MARGIN, MARGIN)).times(1 / zoom), zoom, size));
    }
}
