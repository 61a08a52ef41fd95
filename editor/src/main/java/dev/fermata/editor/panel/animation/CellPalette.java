package dev.fermata.editor.panel.animation;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.ui.KeyboardGrid;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridCell;
import org.jspecify.annotations.Nullable;

/** The cells of the sprite's sheet. A click adds one to the clip, and Shift+click all since the last click. */
final class CellPalette extends VBox {
    static final int THUMBNAIL = 32;

    private final AnimationModel model;
    private final AssetIndex assets;
    private final Function<Rect, @Nullable Image> pictures;
    private final KeyboardGrid<Asset> grid;
    private final Label note = Widgets.label("", "note");
    private int last = -1;

    CellPalette(AnimationModel model, AssetIndex assets, Function<Rect, @Nullable Image> pictures, Runnable slice) {
        this.model = model;
        this.assets = assets;
        this.pictures = pictures;
        grid = new KeyboardGrid<>(
                THUMBNAIL + 4, THUMBNAIL + 4, Thumbnail::new, cell -> model.addFrames(List.of(cell.region())));
        Widgets.setTooltip(note, "Shift+click adds all cells since the last click");
        grid.setId("clip-cells");
        grid.setAccessibleText("The sheet's cells");
        Button cut = Widgets.link("Slice…", "Cut the image into cells", slice);
        cut.setMinWidth(USE_PREF_SIZE);
        getStyleClass().add("clip-cells");
        getChildren().addAll(Widgets.styled(new HBox(note, Widgets.spacer(), cut), "clip-row"), Widgets.growing(grid));
    }

    void show() {
        List<Asset> cells = assets.cellsOf(model.image());
        if (!cells.equals(grid.getItems())) {
            grid.getItems().setAll(cells);
            last = -1;
        }
        note.setText(cells.isEmpty() ? "The image has no cells yet." : "Click a cell to add it.");
    }

    private void add(int index, boolean run) {
        int from = run && last >= 0 && last != index ? last + Integer.signum(index - last) : index;
        int direction = index < from ? -1 : 1;
        model.addFrames(IntStream.rangeClosed(0, Math.abs(index - from))
                .mapToObj(i -> grid.getItems().get(from + i * direction).region())
                .toList());
        last = index;
    }

    private final class Thumbnail extends GridCell<Asset> {
        private final ImageView picture = new ImageView();

        Thumbnail() {
            getStyleClass().add("sheet-cell");
            setGraphic(picture);
            setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && !isEmpty()) {
                    add(getIndex(), event.isShiftDown());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Asset cell, boolean empty) {
            super.updateItem(cell, empty);
            if (cell != null) {
                picture.setImage(pictures.apply(cell.region()));
                Widgets.setTooltip(this, cell.name());
            }
        }
    }
}
