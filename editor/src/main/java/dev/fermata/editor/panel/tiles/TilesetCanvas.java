package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.palette.SheetView;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.tiles.TileInfo;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** The large sheet in a tileset's tab. It gives the mouse to the mode's tool, and pans by the middle button or Space. */
final class TilesetCanvas extends SheetView {
    private static final double MARGIN = 24;

    /** How many screen pixels a click may miss a handle by. */
    private static final double REACH = 7;

    /** A tile that is edited inside takes this share of the view's shorter side. */
    private static final double CLOSE_UP = 0.6;

    private final TilesetModel model;
    private final ObservableValue<TilesetMode> mode;
    private final Reporter reporter;
    private Optional<SheetTool.Point> pointer = Optional.empty();
    private Optional<Integer> closeUp = Optional.empty();
    private MouseButton button = MouseButton.NONE;
    private Vec2 mouse = Vec2.ZERO;
    private boolean spaceDown;

    TilesetCanvas(
            TilesetModel model,
            ObservableValue<TilesetMode> mode,
            FxImages images,
            Reporter reporter,
            Updates updates) {
        super(model, model.images(), images, MARGIN, true, updates);
        this.model = model;
        this.mode = mode;
        this.reporter = reporter;
        setId("tileset-palette");
        setAccessibleText("The tileset's tiles. The arrow keys choose a tile, and with Shift a block.");
        setFocusTraversable(true);
        updates.add(this::followCloseUp).on(model.formOutdated()).on(mode);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseMoved(this::track);
        setOnMouseReleased(this::release);
        setOnMouseExited(event -> {
            pointer = Optional.empty();
            repaint();
        });
        setOnKeyPressed(this::keyDown);
        setOnKeyReleased(event -> spaceDown &= event.getCode() != KeyCode.SPACE);
        focusedProperty().subscribe(focused -> spaceDown &= focused);
    }

    void zoomBy(double factor) {
        changeView(view -> view.zoomedBy(factor));
    }

    @Override
    protected void paintTile(SheetGraphics sheet, int id) {
        mode.getValue().paintTile(sheet, id);
    }

    @Override
    protected void paintOver(SheetGraphics sheet) {
        pointer.flatMap(point -> sheet.layout().idAt(point.at()))
                .filter(id -> !closeUp.equals(Optional.of(id)))
                .ifPresent(id -> sheet.outline(sheet.box(id), Color.gray(1, 0.7)));
        mode.getValue().paintOver(sheet, pointer);
        tool().block().ifPresent(block -> sheet.outline(sheet.box(block), Color.WHITE));
    }

    /** Zooms in on the tile that is edited inside, and out again afterwards. */
    private void followCloseUp() {
        Optional<Integer> next =
                model.current().map(TileInfo::id).filter(id -> mode.getValue().worksInsideTile());
        if (!next.equals(closeUp)) {
            next.map(model.sheet()::picture).ifPresentOrElse(this::zoomTo, this::resetView);
            closeUp = next;
        }
        repaint();
    }

    private void zoomTo(Rect tile) {
        changeView(view -> new ViewTransform(
                tile.center(), CLOSE_UP * ViewTransform.of(tile, view.size()).zoom(), view.size()));
    }

    private void press(MouseEvent event) {
        // Typing in the inspector is committed while its tiles are still the chosen ones.
        requestFocus();
        if (button == MouseButton.NONE) {
            button = spaceDown ? MouseButton.MIDDLE : event.getButton();
            track(event);
            useTool(SheetTool::press);
        }
    }

    private void drag(MouseEvent event) {
        Vec2 from = mouse;
        track(event);
        if (button == MouseButton.MIDDLE) {
            changeView(view -> view.panned(mouse.minus(from)));
        }
        useTool(SheetTool::drag);
    }

    private void release(MouseEvent event) {
        useTool((tool, point) -> tool.release());
        button = MouseButton.NONE;
        // A field that the press committed may have passed the focus on.
        requestFocus();
        track(event);
    }

    private void useTool(BiConsumer<SheetTool, SheetTool.Point> use) {
        if (button == MouseButton.PRIMARY || button == MouseButton.SECONDARY) {
            pointer.ifPresent(point -> reporter.attempt(() -> use.accept(tool(), point)));
        }
    }

    private void track(MouseEvent event) {
        mouse = new Vec2(event.getX(), event.getY());
        pointer = view().map(view -> new SheetTool.Point(
                view.toWorld(mouse),
                REACH / view.zoom(),
                button == MouseButton.SECONDARY,
                event.isShiftDown(),
                event.isShortcutDown()));
        repaint();
    }

    private void keyDown(KeyEvent event) {
        Optional<Vec2> direction = ArrowKeys.direction(event.getCode());
        if (direction.isPresent()) {
            tool().cancel();
            model.moveChoice(direction.get(), event.isShiftDown());
            model.chosenArea().map(model.sheet()::box).ifPresent(this::reveal);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            tool().cancel();
        } else if (event.getCode() == KeyCode.ENTER) {
            reporter.attempt(tool()::finish);
        } else if (event.getCode() == KeyCode.SPACE) {
            spaceDown = true;
        } else {
            return;
        }
        repaint();
        event.consume();
    }

    private SheetTool tool() {
        return mode.getValue().tool();
    }
}
