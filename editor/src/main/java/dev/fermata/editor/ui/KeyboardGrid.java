package dev.fermata.editor.ui;

import dev.fermata.api.Vec2;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.GridView;

/** A grid view with a current item, which a click or the arrow keys choose and Enter activates. */
public final class KeyboardGrid<T> extends GridView<T> {
    private static final double SPACING = 2;

    /** Pixels of its width that a grid view keeps free for its scroll bar. */
    private static final double SCROLL_BAR = 18;

    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final IntegerProperty current = new SimpleIntegerProperty();

    public KeyboardGrid(double cellWidth, double cellHeight, Supplier<GridCell<T>> cells, Consumer<T> activate) {
        setCellWidth(cellWidth);
        setCellHeight(cellHeight);
        setHorizontalCellSpacing(SPACING);
        setVerticalCellSpacing(SPACING);
        setCellFactory(grid -> followingCurrent(cells.get()));
        setMinSize(0, 0);
        // To compute a preferred size it would build rows, and each of those asks for another layout.
        setPrefSize(0, 0);
        setFocusTraversable(true);
        getItems().addListener((InvalidationListener) items -> current.set(0));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                currentItem().ifPresent(activate);
            }
            ArrowKeys.direction(event.getCode()).ifPresent(direction -> {
                move(direction);
                event.consume();
            });
        });
    }

    public Optional<T> currentItem() {
        return getItems().stream().skip(current.get()).findFirst();
    }

    /** Sets the preferred size to show this many columns and rows. */
    public void fit(int columns, int rows) {
        setPrefSize(columns * columnWidth() + SCROLL_BAR + 1, rows * (getCellHeight() + 2 * SPACING) + SPACING);
    }

    private GridCell<T> followingCurrent(GridCell<T> cell) {
        InvalidationListener mark = either -> cell.pseudoClassStateChanged(CURRENT, cell.getIndex() == current.get());
        // The cell holds the listener, so the grid keeps no cell alive that it has dropped.
        cell.indexProperty().addListener(mark);
        current.addListener(new WeakInvalidationListener(mark));
        cell.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            current.set(cell.getIndex());
            requestFocus();
        });
        return cell;
    }

    private double columnWidth() {
        return getCellWidth() + 2 * SPACING;
    }

    private void move(Vec2 direction) {
        int columns = Math.max(1, (int) ((getWidth() - SCROLL_BAR) / columnWidth()));
        int wanted = current.get() + (int) direction.x() + columns * (int) direction.y();
        current.set(Math.max(0, Math.min(wanted, getItems().size() - 1)));
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
            rows.scrollTo(current.get() / columns);
        }
    }
}
