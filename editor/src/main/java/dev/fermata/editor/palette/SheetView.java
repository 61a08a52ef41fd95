package dev.fermata.editor.palette;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.geometry.Orientation;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.paint.Color;

/** Shows a tileset's tiles in a grid that can be zoomed and scrolled. A subclass draws over them and takes the mouse. */
public abstract class SheetView extends CanvasPane {
    /** A sheet starts with tiles of at least this many screen pixels, even if it then has to be scrolled. */
    private static final double LEAST_TILE = 24;

    /** Smaller tiles get no grid and no marks. */
    private static final double MARKED_TILE = 10;

    /** A sheet starts with tiles of at most this many screen pixels. */
    private static final double MOST_TILE = 96;

    private final Supplier<Optional<TilesetLayout>> layout;
    private final Images images;
    private final FxImages fxImages;
    private final double margin;
    private final boolean centered;
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private final Updates.Update update;
    private String shownFile = "";
    private boolean showingView;

    /** It is empty until the user pans or zooms. */
    private Optional<ViewTransform> userView = Optional.empty();

    /** The margin is in screen pixels. A sheet that has room to spare is centred, or else at the top left. */
    @SuppressWarnings("this-escape")
    protected SheetView(
            PaletteModel model, Images images, FxImages fxImages, double margin, boolean centered, Updates updates) {
        layout = model::layout;
        this.images = images;
        this.fxImages = fxImages;
        this.margin = margin;
        this.centered = centered;
        update = updates.add(this::refresh).on(model.changed());
        down.setOrientation(Orientation.VERTICAL);
        for (ScrollBar bar : List.of(across, down)) {
            bar.setManaged(false);
            bar.setVisible(false);
            bar.valueProperty().subscribe((before, after) -> scrolled());
            getChildren().add(bar);
        }
    }

    /** Draws over one tile that shows. */
    protected abstract void paintTile(SheetGraphics sheet, int id);

    /** Draws over all tiles. */
    protected abstract void paintOver(SheetGraphics sheet);

    public final void changeView(UnaryOperator<ViewTransform> change) {
        userView = view().map(change);
        repaint();
    }

    /** Goes back to the zoom and the place that a sheet starts with. */
    public final void resetView() {
        userView = Optional.empty();
        repaint();
    }

    /** Scrolls to a part of the sheet, unless some of it shows. */
    public final void reveal(Rect part) {
        if (getWidth() > 0
                && view().filter(view -> !view.region().contains(part.center())).isPresent()) {
            changeView(view -> new ViewTransform(part.center(), view.zoom(), view.size()));
        }
    }

    protected final void repaint() {
        update.request();
    }

    protected final Optional<ViewTransform> view() {
        return layout.get().map(this::viewOf);
    }

    @Override
    protected final void paint(GraphicsContext graphics) {
        across.setVisible(false);
        down.setVisible(false);
        layout.get().ifPresent(shown -> {
            ViewTransform view = viewOf(shown);
            SheetGraphics sheet = new SheetGraphics(graphics, shown, view);
            List<Integer> visible = shown.idsIn(sheet.visible());
            paintPictures(sheet, visible);
            if (shown.tileset().tileWidth() * view.zoom() >= MARKED_TILE) {
                graphics.setStroke(Color.gray(0.5, 0.35));
                graphics.setLineWidth(1);
                visible.stream()
                        .map(sheet::box)
                        .forEach(box -> graphics.strokeRect(box.x() + 0.5, box.y() + 0.5, box.width(), box.height()));
                visible.forEach(id -> paintTile(sheet, id));
            }
            paintOver(sheet);
            showScrollBars(extent(shown, view.zoom()), view.region());
        });
    }

    private void paintPictures(SheetGraphics sheet, List<Integer> visible) {
        GraphicsContext graphics = sheet.graphics();
        Tileset tileset = sheet.layout().tileset();
        Matrix toScreen = sheet.view().toScreen();
        sheet.fill(toScreen.apply(sheet.layout().box(sheet.layout().all())), Color.gray(0.5, 0.14));
        graphics.setImageSmoothing(sheet.view().zoom() < 1);
        if (tileset.image().isEmpty()) {
            visible.forEach(id -> fxImages.draw(
                    graphics,
                    images.pixels(tileset.sprite(id)),
                    toScreen.apply(sheet.layout().picture(id))));
        } else {
            BufferedImage whole = images.whole(tileset.image());
            fxImages.draw(graphics, whole, toScreen.apply(new Rect(0, 0, whole.getWidth(), whole.getHeight())));
        }
    }

    private void refresh() {
        String file = layout.get().map(TilesetLayout::file).orElse("");
        if (!file.equals(shownFile)) {
            shownFile = file;
            userView = Optional.empty();
        }
        invalidate();
        paintIfStale();
    }

    private ViewTransform viewOf(TilesetLayout shown) {
        Vec2 size = new Vec2(getWidth(), getHeight());
        Rect all = shown.box(shown.all());
        double fits = Math.min((size.x() - 2 * margin) / all.right(), (size.y() - 2 * margin) / all.bottom());
        double tile = shown.tileset().tileWidth();
        double zoom =
                userView.map(ViewTransform::zoom).orElse(Math.max(LEAST_TILE / tile, Math.min(fits, MOST_TILE / tile)));
        Rect extent = extent(shown, zoom);
        Vec2 wanted = userView.map(ViewTransform::center).orElse(Vec2.ZERO);
        return new ViewTransform(
                new Vec2(
                        within(wanted.x(), extent.x(), extent.right(), size.x() / zoom / 2),
                        within(wanted.y(), extent.y(), extent.bottom(), size.y() / zoom / 2)),
                zoom,
                size);
    }

    /** Keeps the middle of the view where the sheet fills it, so that the sheet can't be lost. */
    private double within(double middle, double from, double to, double halfView) {
        if (to - from <= 2 * halfView) {
            return centered ? (from + to) / 2 : from + halfView;
        }
        return Math.max(from + halfView, Math.min(middle, to - halfView));
    }

    private Rect extent(TilesetLayout shown, double zoom) {
        Rect all = shown.box(shown.all());
        return new Rect(0, 0, all.right(), all.bottom()).grown(margin / zoom);
    }

    private void showScrollBars(Rect extent, Rect region) {
        showingView = true;
        show(across, extent.x(), extent.width(), region.center().x(), region.width());
        show(down, extent.y(), extent.height(), region.center().y(), region.height());
        showingView = false;
        double thickness = Math.max(8, down.prefWidth(-1));
        across.resizeRelocate(0, getHeight() - thickness, getWidth() - thickness, thickness);
        down.resizeRelocate(getWidth() - thickness, 0, thickness, getHeight() - thickness);
    }

    /** A bar's value is the middle of the view. */
    private static void show(ScrollBar bar, double start, double length, double middle, double shown) {
        double travel = Math.max(0, length - shown);
        bar.setVisible(travel > shown / 100);
        bar.setMin(start + shown / 2);
        bar.setMax(start + shown / 2 + travel);
        bar.setVisibleAmount(travel * shown / length);
        bar.setBlockIncrement(shown);
        bar.setUnitIncrement(shown / 10);
        bar.setValue(middle);
    }

    private void scrolled() {
        if (!showingView) {
            changeView(
                    view -> new ViewTransform(new Vec2(across.getValue(), down.getValue()), view.zoom(), view.size()));
        }
    }
}
