package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.tiles.Terrain;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Shows the choice of tileset, the tile tools, and the tileset's terrains and palette. */
final class TilesPanel extends VBox {
    private final TilesModel model;
    private final MenuButton chooser;
    private final FlowPane terrains = Widgets.styled(new FlowPane(4, 4), "terrains");
    private final Label hint = Widgets.hint("");
    private final Button locate;
    private List<Terrain> shownTerrains = List.of();

    TilesPanel(TilesModel model, TilePalette palette, Runnable locateImage, Actions actions, Updates updates) {
        this.model = model;
        chooser = Widgets.menuButton(
                "",
                () -> Stream.concat(
                                model.files().stream()
                                        .map(file -> Widgets.item(TilesModel.nameOf(file), () -> model.open(file))),
                                Stream.of(actions.item(TilesetActions.NEW_TILESET)))
                        .toList());
        Focus.byTabOnly(Widgets.styled(chooser, "choice")).setId("tileset");
        chooser.setPrefWidth(0);
        Widgets.setTooltip(chooser, "The tileset to paint with");
        hint.setMinHeight(USE_PREF_SIZE);
        locate = Widgets.textButton("Locate the image…", "Choose the file that the tileset should use", locateImage);
        locate.setId("locate-image");

        HBox top = Widgets.styled(new HBox(Widgets.growing(chooser)), "cells");
        actions.in(MenuGroup.TILESETS).forEach(action -> top.getChildren().add(actions.button(action)));
        FlowPane tools = new FlowPane(1, 1, actions.segmented(actions.in(MenuGroup.TILE_TOOLS)));
        actions.in(MenuGroup.STAMP).forEach(action -> tools.getChildren().add(actions.button(action)));
        getChildren().addAll(top, tools, terrains, hint, locate, Widgets.growing(palette));
        getStyleClass().add("tiles");
        updates.add(this::refresh).on(model.changed());
    }

    private void refresh() {
        chooser.setText(model.title());
        hint.setText(model.hint());
        Widgets.show(hint, !hint.getText().isEmpty());
        Widgets.show(locate, model.missingImage().isPresent());
        if (!model.terrains().equals(shownTerrains)) {
            shownTerrains = model.terrains();
            terrains.getChildren()
                    .setAll(shownTerrains.stream().map(this::terrainButton).toList());
        }
        for (int i = 0; i < shownTerrains.size(); i++) {
            Widgets.setHighlighted(terrains.getChildren().get(i), model.isChosen(shownTerrains.get(i)));
        }
        Widgets.show(terrains, !shownTerrains.isEmpty());
    }

    private Button terrainButton(Terrain terrain) {
        return Widgets.styled(
                Widgets.textButton(
                        terrain.name(), "Paint this terrain, with its edges and corners", () -> model.choose(terrain)),
                "chip");
    }
}
