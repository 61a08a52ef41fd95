package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.tiles.CellShapes;
import dev.fermata.runtime.tiles.SavedStamp;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Terrain;
import dev.fermata.runtime.world.TileLayer;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The buttons of the tileset's terrains and of the project's saved stamps. A right click on one offers more. */
final class BrushButtons extends ScrollPane {
    private static final double PICTURE = 32;

    /** Past this height in pixels they scroll, so that the palette keeps its room. */
    private static final double MOST_HEIGHT = 88;

    private final TilesetCommands commands;
    private final StampsModel stamps;
    private final StampPictures pictures;
    private final Dialogs dialogs;
    private final Runnable openTileset;
    private final FlowPane buttons = Widgets.styled(new FlowPane(3, 3), "terrains");
    private List<Terrain> shownTerrains = List.of();
    private List<SavedStamp> shownStamps = List.of();

    BrushButtons(
            TilesetCommands commands,
            StampsModel stamps,
            StampPictures pictures,
            Dialogs dialogs,
            Runnable openTileset,
            Updates updates) {
        this.commands = commands;
        this.stamps = stamps;
        this.pictures = pictures;
        this.dialogs = dialogs;
        this.openTileset = openTileset;
        setContent(buttons);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        Focus.never(this);
        setMinHeight(USE_PREF_SIZE);
        updates.add(this::rebuild)
                .on(pictures.images().changed(), pictures.tilesets().changed());
        updates.add(this::refresh).on(commands.model().changed(), stamps.file().changed());
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.min(Math.ceil(buttons.prefHeight(width)), MOST_HEIGHT);
    }

    private void refresh() {
        if (!commands.model().terrains().equals(shownTerrains) || !stamps.all().equals(shownStamps)) {
            rebuild();
        }
        highlight();
    }

    private void rebuild() {
        shownTerrains = commands.model().terrains();
        shownStamps = stamps.all();
        buttons.getChildren()
                .setAll(shownTerrains.stream().map(this::terrainButton).toList());
        buttons.getChildren().addAll(shownStamps.stream().map(this::stampButton).toList());
        Widgets.show(this, !buttons.getChildren().isEmpty());
        requestLayout();
        highlight();
    }

    private void highlight() {
        Iterator<Node> each = buttons.getChildren().iterator();
        shownTerrains.forEach(
                terrain -> Widgets.setHighlighted(each.next(), commands.model().isChosen(terrain)));
        shownStamps.forEach(stamp -> Widgets.setHighlighted(each.next(), stamps.isHeld(stamp)));
    }

    private Button terrainButton(Terrain terrain) {
        Button button = button(
                terrain.name(),
                "Paint this terrain, with its edges and corners. A right click changes it.",
                () -> commands.model().choose(terrain),
                () -> Stream.concat(
                                Stream.of(new MenuEntry("Edit…", () -> edit(terrain))),
                                commands.layoutsFor(terrain).stream())
                        .toList());
        Stamp patch = terrain.paint(TileLayer.of(1, 1), CellShapes.rectangle(new Area(0, 0, 1, 1)), false, 0);
        button.setGraphic(pictures.of(
                patch.within(cell -> patch.codes().getOrDefault(cell, 0) != TileCode.EMPTY), PICTURE));
        return Widgets.styled(button, "terrain");
    }

    private Button stampButton(SavedStamp stamp) {
        int count = stamp.variations().size();
        Button button = button(
                "",
                stamp.name() + (count > 1 ? ", in " + count + " variations" : "") + ". A right click changes it.",
                () -> stamps.takeUp(stamp),
                () -> List.of(
                        entry("Rename…", () -> rename(stamp)),
                        entry("Add the brush as a variation", () -> stamps.addBrushTo(stamp)),
                        entry("Move to the front", () -> stamps.moveToFront(stamp)),
                        entry("Delete", () -> stamps.remove(stamp))));
        button.setGraphic(pictures.of(stamp.stamps().get(0), PICTURE));
        return Widgets.styled(button, "stamp");
    }

    private void edit(Terrain terrain) {
        stamps.brush().hold(terrain);
        openTileset.run();
    }

    private void rename(SavedStamp stamp) {
        TextField name = new TextField(stamp.name());
        name.setAccessibleText("Name");
        dialogs.form(
                "Rename a stamp",
                new VBox(8, new Label("Name"), name),
                "Rename",
                () -> stamps.rename(stamp, name.getText()));
    }

    private MenuEntry entry(String label, Runnable action) {
        return new MenuEntry(label, () -> commands.reporter().attempt(action));
    }

    private static Button button(String text, String hint, Runnable choose, Supplier<List<MenuEntry>> menu) {
        Button button = Widgets.styled(Widgets.textButton(text, hint, choose), "chip", "picture");
        button.setOnContextMenuRequested(event -> Widgets.popUp(Widgets.items(menu.get()), button, event));
        return button;
    }
}
