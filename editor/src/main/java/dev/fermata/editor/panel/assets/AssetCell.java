package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.ui.Widgets;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** One asset's thumbnail and name. It can be dragged to the viewport, the hierarchy or the inspector. */
final class AssetCell extends GridCell<Asset> {
    static final double WIDTH = 66;
    static final double HEIGHT = 72;

    /** What the cell was last filled with. */
    private record Content(Asset asset, Optional<Image> thumbnail) {}

    private final Thumbnails thumbnails;

    private final StackPane picture = Widgets.styled(new StackPane(), "thumbnail");
    private final Label name = Widgets.label("", "asset-name");
    private final VBox content = Widgets.styled(new VBox(picture, name), "asset");

    private @Nullable Content shown;

    AssetCell(AssetsModel model, Thumbnails thumbnails, DragAndDrop dragged) {
        this.thumbnails = thumbnails;
        content.setPrefWidth(WIDTH);
        content.setMaxWidth(WIDTH);
        setOnDragDetected(event -> {
            if (!isEmpty() && getItem().kind() != Asset.Kind.SCENE && event.isPrimaryButtonDown()) {
                dragged.setAsset(getItem());
                startFullDrag();
                setCursor(Cursor.CLOSED_HAND);
            }
        });
        // The target gets the drop after this event, so the drag ends later.
        setOnMouseReleased(event -> Platform.runLater(() -> {
            dragged.setAsset(null);
            setCursor(null);
        }));
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !isEmpty()) {
                model.activate(getItem());
            }
        });
        setOnContextMenuRequested(event -> {
            if (!isEmpty()) {
                Widgets.popUp(Widgets.items(model.commandsOf(getItem())), this, event);
            }
        });
    }

    @Override
    protected void updateItem(@Nullable Asset asset, boolean empty) {
        super.updateItem(asset, empty);
        setGraphic(asset == null || empty ? null : content);
        // The grid calls this in each layout, and changing a node here would ask for another layout.
        if (asset != null && !empty && !new Content(asset, thumbnails.of(asset)).equals(shown)) {
            shown = new Content(asset, thumbnails.of(asset));
            name.setText(asset.name());
            picture.getChildren()
                    .setAll(shown.thumbnail().<Node>map(ImageView::new).orElseGet(() -> new FontIcon(iconOf(asset))));
            Widgets.setTooltip(this, asset.path());
        }
    }

    private static Ikon iconOf(Asset asset) {
        return switch (asset.kind()) {
            case IMAGE -> MaterialDesignI.IMAGE_OUTLINE;
            case PREFAB -> MaterialDesignC.CUBE_OUTLINE;
            case SOUND -> MaterialDesignM.MUSIC_NOTE;
            case TILESET -> MaterialDesignV.VIEW_GRID_OUTLINE;
            case SCRIPT -> MaterialDesignC.CODE_BRACES;
            case SCENE -> MaterialDesignM.MAP_OUTLINE;
            case RECORDING -> MaterialDesignM.MOVIE_OPEN_OUTLINE;
        };
    }
}
