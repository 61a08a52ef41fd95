package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.viewport.ViewActions;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** What a tileset's tab shows: its tiles, large, between a bar of modes and one with its size and commands. */
final class TilesetPane extends VBox {
    /** Below this width in pixels only the chosen mode shows its name. */
    private static final double ROOMY = 720;

    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    /** The notices lie over the bottom of the tiles. */
    TilesetPane(
            TilesetModel model, Region sheet, Region notices, Runnable locateImage, Actions actions, Updates updates) {
        List<ActionId> modes = actions.in(TilesetActions.MODES);
        SegmentedButton modeButtons = Widgets.styled(actions.segmented(modes), "tileset-modes");
        for (int i = 0; i < modes.size(); i++) {
            modeButtons.getButtons().get(i).setText(modes.get(i).label().replaceFirst(" mode$", ""));
        }
        modeButtons.setMinWidth(0);
        widthProperty().subscribe(width -> modeButtons.pseudoClassStateChanged(COMPACT, width.doubleValue() < ROOMY));
        Label summary = Widgets.label("", "echo");
        summary.setId("tileset-summary");
        Button locate =
                Widgets.textButton("Locate the image…", "Choose the file that the tileset should use", locateImage);
        HBox top = Widgets.styled(new HBox(modeButtons, Widgets.spacer()), "viewport-toolbar", "toolbar-row");
        Stream.of(ViewActions.ZOOM_OUT, ViewActions.ZOOM_IN, ViewActions.FRAME)
                .forEach(zoom -> top.getChildren().add(zoomButton(actions, zoom)));
        Button makeTerrain = actions.button(TilesetActions.MAKE_TERRAIN);
        makeTerrain.setText("Make a terrain");
        makeTerrain.getStyleClass().remove("icon");
        HBox bottom = Widgets.styled(
                new HBox(summary, locate, Widgets.spacer(), makeTerrain, actions.button(TilesetActions.SAVE_AND_PAINT)),
                "viewport-toolbar",
                "toolbar-row");
        StackPane frame = Widgets.styled(new StackPane(sheet, notices), "tileset-frame");
        frame.setMinSize(0, 0);
        StackPane.setAlignment(notices, Pos.BOTTOM_CENTER);
        getChildren().addAll(top, Widgets.growing(frame), bottom);
        setMinSize(0, 0);
        updates.add(() -> {
                    summary.setText(model.summary());
                    Widgets.show(locate, model.missingImage().isPresent());
                })
                .on(model.changed());
    }

    private static Button zoomButton(Actions actions, ActionId zoom) {
        Button button = Widgets.styled(actions.button(zoom), "icon");
        button.setText("");
        button.setGraphic(new FontIcon(
                zoom == ViewActions.FRAME
                        ? MaterialDesignF.FIT_TO_PAGE_OUTLINE
                        : zoom == ViewActions.ZOOM_IN
                                ? MaterialDesignM.MAGNIFY_PLUS_OUTLINE
                                : MaterialDesignM.MAGNIFY_MINUS_OUTLINE));
        return button;
    }
}
