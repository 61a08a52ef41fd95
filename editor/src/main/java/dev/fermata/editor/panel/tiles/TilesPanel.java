package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Shows the choice of tileset, the tile tools, the terrains and stamps, and the palette. */
final class TilesPanel extends VBox {
    TilesPanel(
            TilesModel model,
            Node brushes,
            TilePalette palette,
            Runnable locateImage,
            Actions actions,
            Updates updates) {
        MenuButton chooser = Widgets.menuButton(
                "",
                () -> Stream.concat(
                                model.files().stream()
                                        .map(file -> Widgets.item(TilesModel.nameOf(file), () -> model.open(file))),
                                Stream.of(actions.item(TilesetActions.NEW_TILESET)))
                        .toList());
        Focus.byTabOnly(Widgets.styled(chooser, "choice")).setId("tileset");
        chooser.setPrefWidth(0);
        Widgets.setTooltip(chooser, "The tileset to paint with");
        Label hint = Widgets.hint("");
        hint.setMinHeight(USE_PREF_SIZE);
        Button locate =
                Widgets.textButton("Locate the image…", "Choose the file that the tileset should use", locateImage);
        locate.setId("locate-image");

        HBox top = Widgets.styled(new HBox(Widgets.growing(chooser)), "cells");
        actions.in(MenuGroup.TILESETS).forEach(action -> top.getChildren().add(actions.button(action)));
        FlowPane tools = new FlowPane(1, 2, actions.segmented(actions.in(MenuGroup.TILE_TOOLS)));
        Stream.of(MenuGroup.STAMP, ToolActions.LAYER_OPTIONS)
                .flatMap(group -> actions.in(group).stream())
                .forEach(action -> tools.getChildren().add(actions.button(action)));
        getChildren().addAll(top, tools, brushes, hint, locate, Widgets.growing(palette));
        getStyleClass().add("tiles");
        updates.add(() -> {
                    chooser.setText(model.title());
                    hint.setText(model.hint());
                    Widgets.show(hint, !hint.getText().isEmpty());
                    Widgets.show(locate, model.missingImage().isPresent());
                })
                .on(model.changed());
    }
}
