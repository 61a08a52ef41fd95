package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.ui.Widgets;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** One row of the tree, with its thumbnail or its icon. */
final class AssetCell extends ListCell<AssetRow> {
    private static final double INDENT = 12;

    /** Deeper rows aren't indented further, or their names would leave the panel. */
    private static final int MAX_INDENTS = 8;

    private final Thumbnails thumbnails;
    private final FontIcon chevron = new FontIcon();
    private final StackPane disclosure = Widgets.styled(new StackPane(chevron), "disclosure");
    private final FontIcon icon = new FontIcon();
    private final ImageView image = new ImageView();
    private final StackPane picture = Widgets.styled(new StackPane(icon, image), "asset-picture");
    private final Label name = Widgets.label("", "asset-name");
    private final HBox content = Widgets.styled(new HBox(disclosure, picture, name), "asset");

    AssetCell(AssetsModel model, Thumbnails thumbnails) {
        this.thumbnails = thumbnails;
        setPrefWidth(0);
        setGraphic(content);
        disclosure.addEventFilter(MouseEvent.ANY, event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                event.consume();
                if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                    getListView().requestFocus();
                    model.toggle(getItem());
                }
            }
        });
        setOnContextMenuRequested(event -> {
            if (!isEmpty() && !isSelected()) {
                getListView().getSelectionModel().clearAndSelect(getIndex());
            }
        });
        setOnMouseClicked(event -> {
            if (isEmpty()) {
                getListView().getSelectionModel().clearSelection();
            } else if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
                model.activate(getItem());
            }
        });
    }

    @Override
    protected void updateItem(@Nullable AssetRow row, boolean empty) {
        super.updateItem(row, empty);
        redraw();
    }

    void redraw() {
        AssetRow row = isEmpty() ? null : getItem();
        content.setVisible(row != null);
        if (row == null) {
            setTooltip(null);
            setOnMouseEntered(null);
            return;
        }
        content.setPadding(new Insets(0, 2, 0, 2 + INDENT * Math.min(row.depth(), MAX_INDENTS)));
        chevron.setIconCode(row.unfolded() ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        disclosure.setVisible(row.foldable());
        Optional<Image> thumbnail = row.asset().flatMap(thumbnails::of);
        image.setImage(thumbnail.orElse(null));
        icon.setIconCode(iconOf(row));
        icon.setVisible(thumbnail.isEmpty());
        picture.setMinSize(thumbnails.side(), thumbnails.side());
        picture.setMaxSize(thumbnails.side(), thumbnails.side());
        name.setText(row.name());
        Widgets.setTooltip(this, row.path());
    }

    private static Ikon iconOf(AssetRow row) {
        if (row.folder()) {
            return row.unfolded() ? MaterialDesignF.FOLDER_OPEN : MaterialDesignF.FOLDER;
        }
        return row.asset().map(asset -> iconOf(asset.kind())).orElse(MaterialDesignF.FILE_OUTLINE);
    }

    private static Ikon iconOf(Asset.Kind kind) {
        return switch (kind) {
            case IMAGE -> MaterialDesignI.IMAGE_OUTLINE;
            case PREFAB -> MaterialDesignC.CUBE_OUTLINE;
            case SOUND -> MaterialDesignM.MUSIC_NOTE;
            case FONT -> MaterialDesignF.FORMAT_FONT;
            case TILESET -> MaterialDesignV.VIEW_GRID_OUTLINE;
            case SCRIPT -> MaterialDesignC.CODE_BRACES;
            case SCENE -> MaterialDesignM.MAP_OUTLINE;
            case RULES -> MaterialDesignA.AUTO_FIX;
            case RECORDING -> MaterialDesignM.MOVIE_OPEN_OUTLINE;
        };
    }
}
