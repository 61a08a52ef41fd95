package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What a tileset's tab shows: its tiles, large, under a bar with its size and its commands. */
final class TilesetPane extends VBox {
    /** The notices lie over the bottom of the tiles. */
    TilesetPane(
            TilesetModel model,
            TilePalette palette,
            Region notices,
            Runnable locateImage,
            Actions actions,
            Updates updates) {
        Label summary = Widgets.label("", "echo");
        summary.setId("tileset-summary");
        Button locate =
                Widgets.textButton("Locate the image…", "Choose the file that the tileset should use", locateImage);
        HBox bar = Widgets.styled(
                new HBox(summary, locate, Widgets.spacer(), actions.button(TilesetActions.MAKE_TERRAIN)),
                "viewport-toolbar",
                "toolbar-row");
        StackPane frame = Widgets.styled(new StackPane(palette, notices), "tileset-frame");
        frame.setMinSize(0, 0);
        StackPane.setAlignment(notices, Pos.BOTTOM_CENTER);
        getChildren().addAll(bar, Widgets.growing(frame));
        setMinSize(0, 0);
        updates.add(() -> {
                    summary.setText(model.summary());
                    Widgets.show(locate, model.missingImage().isPresent());
                })
                .on(model.changed());
    }
}
