package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.ui.KeyboardGrid;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Shows the assets in a grid, under a search field. */
final class AssetsPanel extends VBox {
    private final AssetsModel model;
    private final KeyboardGrid<Asset> grid;
    private final Label empty = Widgets.hint("");

    AssetsPanel(AssetsModel model, Thumbnails thumbnails, DragAndDrop dragged, Updates updates) {
        this.model = model;
        TextField search = Widgets.search("Search", "assets-search");
        search.textProperty().bindBidirectional(model.search());
        grid = new KeyboardGrid<>(
                AssetCell.WIDTH, AssetCell.HEIGHT, () -> new AssetCell(model, thumbnails, dragged), model::activate);
        grid.setId("assets");
        grid.setOnContextMenuRequested(event -> grid.currentItem()
                .filter(asset -> event.isKeyboardTrigger())
                .ifPresent(asset -> Widgets.popUp(Widgets.items(model.commandsOf(asset)), grid, event)));
        getChildren().addAll(search, Widgets.growing(new StackPane(grid, empty)));
        getStyleClass().add("panel");
        updates.add(this::refresh).on(model.changed(), thumbnails.changed());
    }

    private void refresh() {
        // Clearing first makes the grid update the cells whose asset stays the same.
        grid.getItems().clear();
        grid.getItems().setAll(model.matches());
        empty.setText(model.emptyText());
        empty.setVisible(grid.getItems().isEmpty());
    }
}
