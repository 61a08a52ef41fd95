package dev.fermata.editor.panel.assets;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.editor.ui.Widgets;
import impl.org.controlsfx.skin.GridViewSkin;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.GridView;

/** The grid of assets, with one that the arrow keys move to, and that Enter and the menu key work on. */
final class AssetGrid extends GridView<Asset> {
    private static final double SPACING = 2;

    private final IntegerProperty current = new SimpleIntegerProperty();

    /** The first of an asset's commands is what Enter and a double click do. */
    AssetGrid(Function<Asset, List<MenuItem>> commands) {
        setId("assets");
        setCellWidth(AssetCell.WIDTH);
        setCellHeight(AssetCell.HEIGHT);
        setHorizontalCellSpacing(SPACING);
        setVerticalCellSpacing(SPACING);
        setMinSize(0, 0);
        // Asked for its own preferred size, it builds rows to measure them, which asks for a layout without end.
        setPrefSize(0, 0);
        setFocusTraversable(true);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                chosen().ifPresent(asset -> commands.apply(asset).get(0).fire());
            }
            ArrowKeys.direction(event.getCode()).ifPresent(way -> {
                move(way);
                event.consume();
            });
        });
        setOnContextMenuRequested(event -> chosen().filter(asset -> event.isKeyboardTrigger())
                .ifPresent(asset -> Widgets.popUp(commands.apply(asset), this, event)));
    }

    /** An index of the items. */
    IntegerProperty current() {
        return current;
    }

    private Optional<Asset> chosen() {
        return getItems().stream().skip(current.get()).findFirst();
    }

    private void move(Vec2 way) {
        if (getSkin() instanceof GridViewSkin<?> skin && lookup(".virtual-flow") instanceof VirtualFlow<?> rows) {
            int columns = skin.computeMaxCellsInRow();
            current.set(Math.max(
                    0,
                    Math.min(
                            current.get() + (int) way.x() + columns * (int) way.y(),
                            getItems().size() - 1)));
            rows.scrollTo(current.get() / columns);
        }
    }
}
