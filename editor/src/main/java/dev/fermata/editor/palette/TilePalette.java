package dev.fermata.editor.palette;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.render.Images;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.input.MouseEvent;

/**
 * Shows a tileset to choose from. A drag chooses a block, and with Ctrl adds or removes it. The wheel zooms, and the
 * other buttons pan.
 */
public final class TilePalette extends SheetView {
    private static final double MARGIN = 4;

    private final PaletteModel model;
    private Optional<Area> dragged = Optional.empty();
    private Optional<Area> revealed = Optional.empty();
    private boolean adding;
    private Vec2 mouse = Vec2.ZERO;
    private Cell dragStart = new Cell(0, 0);

    public TilePalette(PaletteModel model, Images images, FxImages fxImages, Reporter reporter, Updates updates) {
        super(model, images, fxImages, MARGIN, false, updates);
        this.model = model;
        updates.add(this::revealChoice).on(model.changed());
        setId("tile-palette");
        setAccessibleText("Tile palette. The arrow keys choose a tile, and with Shift a block.");
        Focus.byTabOnly(this);
        setOnKeyPressed(event -> ArrowKeys.direction(event.getCode()).ifPresent(direction -> {
            reporter.attempt(() -> model.moveChoice(direction, event.isShiftDown()));
            event.consume();
        }));
        setOnMousePressed(event -> {
            mouse = new Vec2(event.getX(), event.getY());
            cellAt(mouse).ifPresent(cell -> dragStart = cell);
            adding = event.isShortcutDown();
            onDrag(event);
        });
        setOnMouseDragged(this::onDrag);
        setOnMouseReleased(event -> {
            dragged.ifPresent(area -> reporter.attempt(adding ? () -> model.toggle(area) : () -> model.choose(area)));
            dragged = Optional.empty();
            revealed = model.chosenArea();
            repaint();
        });
    }

    @Override
    protected void paintTile(SheetGraphics sheet, int id) {
        sheet.collisionDot(id);
    }

    @Override
    protected void paintOver(SheetGraphics sheet) {
        Predicate<Cell> inDrag = cell ->
                dragged.filter(area -> area.contains(cell.column(), cell.row())).isPresent();
        sheet.chosen(dragged.isPresent() && !adding ? inDrag : inDrag.or(model.chosenCells()::contains));
    }

    /** Tiles that were chosen elsewhere, or by the keys, come into view. */
    private void revealChoice() {
        if (!model.chosenArea().equals(revealed)) {
            revealed = model.chosenArea();
            model.layout().flatMap(shown -> revealed.map(shown::box)).ifPresent(this::reveal);
        }
    }

    private void onDrag(MouseEvent event) {
        Vec2 at = new Vec2(event.getX(), event.getY());
        if (event.isPrimaryButtonDown()) {
            dragged = cellAt(at).map(cell -> Area.between(dragStart, cell));
            repaint();
        } else {
            changeView(view -> view.panned(at.minus(mouse)));
        }
        mouse = at;
    }

    private Optional<Cell> cellAt(Vec2 screen) {
        return model.layout().flatMap(shown -> view().map(view -> shown.cellAt(view.toWorld(screen))));
    }
}
