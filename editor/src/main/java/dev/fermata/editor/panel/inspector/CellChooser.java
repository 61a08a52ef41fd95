package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.ui.KeyboardGrid;
import dev.fermata.editor.ui.PopUps;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** A pop-over with the cells of a sprite sheet. */
final class CellChooser {
    private static final int THUMBNAIL = 32;
    private static final int CELL = THUMBNAIL + 4;
    private static final int MOST_COLUMNS = 8;
    private static final int MOST_ROWS = 7;
    private static final ValueType RECT = ValueTypes.ofBuiltIn(Rect.class);

    private final SheetCells sheets;
    private final String image;
    private final Consumer<Value> onChosen;
    private @Nullable PopOver popOver;

    /** The consumer is given the region of the cell that the user chooses. */
    CellChooser(SheetCells sheets, String image, Consumer<Value> onChosen) {
        this.sheets = sheets;
        this.image = image;
        this.onChosen = onChosen;
    }

    void show(Node owner) {
        List<Asset> cells = sheets.of(image);
        KeyboardGrid<Asset> grid = new KeyboardGrid<>(CELL, CELL, Thumbnail::new, cell -> choose(cell.region()));
        grid.getItems().setAll(cells);
        grid.fit(Math.min(MOST_COLUMNS, cells.size()), Math.min(MOST_ROWS, (cells.size() - 1) / MOST_COLUMNS + 1));
        Node choices =
                cells.isEmpty() ? new Label("This image has no cells. Right click it in Assets to slice it.") : grid;
        Button whole =
                Widgets.textButton("The whole image", "Use the image and no cell of it", () -> choose(Rect.EMPTY));
        popOver = PopUps.popOver(owner, PopOver.ArrowLocation.TOP_RIGHT, new VBox(6, choices, whole));
        (cells.isEmpty() ? whole : grid).requestFocus();
    }

    private void choose(Rect region) {
        onChosen.accept(RECT.toValue(region, References.NONE));
        if (popOver != null) {
            popOver.hide();
        }
    }

    private final class Thumbnail extends GridCell<Asset> {
        private final ImageView picture = new ImageView();
        private @Nullable Asset shown;

        Thumbnail() {
            getStyleClass().add("sheet-cell");
            setGraphic(picture);
            setOnMouseClicked(event -> choose(getItem().region()));
        }

        @Override
        protected void updateItem(@Nullable Asset cell, boolean empty) {
            super.updateItem(cell, empty);
            if (cell != null && !cell.equals(shown)) {
                shown = cell;
                picture.setImage(sheets.picture(image, cell.region(), THUMBNAIL));
                Widgets.setTooltip(this, cell.name());
            }
        }
    }
}
