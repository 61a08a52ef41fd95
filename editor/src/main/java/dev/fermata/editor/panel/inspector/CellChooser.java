package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Previews;
import dev.fermata.editor.model.Session;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.TilePane;

/**
 * A menu of an image's cells.
 *
 * @param chosen is given a cell's region
 * @param several whether it stays open for more
 */
record CellChooser(Session session, String image, Consumer<Value> chosen, boolean several) {
    private static final int THUMBNAIL = 32;
    private static final int COLUMNS = 8;
    private static final ValueType RECT = ValueTypes.ofBuiltIn(Rect.class);

    /** The assets panel can search a larger sheet. */
    private static final int MOST_CELLS = 512;

    void show(Node owner) {
        List<Asset> cells = session.assets().all().stream()
                .filter(asset -> asset.path().equals(image) && asset.isCell())
                .limit(MOST_CELLS)
                .toList();
        ContextMenu menu = new ContextMenu(Widgets.item("The whole image", () -> choose(Rect.EMPTY)));
        TilePane grid = new TilePane(2, 2);
        grid.setPrefColumns(Math.min(COLUMNS, Math.max(1, cells.size())));
        for (Asset cell : cells) {
            Button button = Widgets.styled(
                    Widgets.textButton("", cell.name(), () -> {
                        choose(cell.region());
                        if (!several) {
                            menu.hide();
                        }
                    }),
                    "cell-choice");
            Previews.thumbnail(session, cell, THUMBNAIL).map(ImageView::new).ifPresent(button::setGraphic);
            grid.getChildren().add(button);
        }
        ScrollPane scroll = new ScrollPane(
                cells.isEmpty() ? new Label("This image has no cells. Right click it in Assets to slice it.") : grid);
        scroll.setMaxHeight(320);
        menu.getItems().add(Widgets.styled(new CustomMenuItem(scroll, false), "plain-item"));
        // Else a text field that has the focus would get the space that chooses a cell.
        owner.requestFocus();
        menu.show(owner, Side.BOTTOM, 0, 0);
        grid.getChildren().stream().findFirst().ifPresent(Node::requestFocus);
    }

    private void choose(Rect cell) {
        chosen.accept(RECT.toValue(cell, References.NONE));
    }
}
