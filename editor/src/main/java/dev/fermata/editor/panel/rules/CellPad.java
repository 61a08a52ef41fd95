package dev.fermata.editor.panel.rules;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.cells.Area;
import java.util.Optional;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;

/** A canvas of square cells that the pointer and the keys work on alike. The arrows move a mark, and Space clicks there. */
abstract class CellPad extends Canvas {
    private Cell mark = new Cell(0, 0);

    /** The mark shows only once a key has been used. */
    private boolean keyed;

    CellPad(double width, double height) {
        super(width, height);
        Focus.byTabOnly(this);
        focusedProperty().subscribe((was, is) -> repaint());
        setOnMousePressed(event -> {
            Cell cell = cells().corner().plus((int) (event.getX() / pitch()), (int) (event.getY() / pitch()));
            if (cells().contains(cell.column(), cell.row())) {
                mark = cell;
                keyed = false;
                click(cell, event.getButton() == MouseButton.SECONDARY, event.isShiftDown());
            }
        });
        setOnKeyPressed(event -> {
            Optional<Vec2> direction = ArrowKeys.direction(event.getCode());
            boolean erases = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
            if (direction.isPresent()) {
                mark = mark.plus(
                        (int) direction.get().x(), (int) direction.get().y());
            } else if (erases || event.getCode() == KeyCode.SPACE) {
                click(mark, erases, event.isShiftDown());
            } else {
                return;
            }
            keyed = true;
            event.consume();
            repaint();
        });
    }

    /** The cells, which fill the width. */
    abstract Area cells();

    abstract void click(Cell cell, boolean secondary, boolean shift);

    abstract void paint(GraphicsContext graphics);

    final void repaint() {
        Area all = cells();
        mark = new Cell(
                Math.max(all.left(), Math.min(mark.column(), all.right())),
                Math.max(all.top(), Math.min(mark.row(), all.bottom())));
        getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        paint(getGraphicsContext2D());
        if (isFocused() && keyed) {
            outline(mark, Theme.PAUSED);
        }
    }

    /** A cell's box, without the gap to the next. */
    final Rect box(Cell cell) {
        return new Rect(
                (cell.column() - cells().left()) * pitch(),
                (cell.row() - cells().top()) * pitch(),
                pitch() - 2,
                pitch() - 2);
    }

    final void outline(Cell cell, Color color) {
        Rect box = box(cell).grown(-1);
        getGraphicsContext2D().setStroke(color);
        getGraphicsContext2D().setLineWidth(2);
        getGraphicsContext2D().strokeRect(box.x(), box.y(), box.width(), box.height());
    }

    private double pitch() {
        return getWidth() / cells().width();
    }
}
