package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Cell;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.tiles.SavedStamp;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Terrain;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;

/** The buttons of the tileset's terrains and of the project's saved stamps. A right click on one offers more. */
final class BrushShelf extends ScrollPane {
    private static final double STAMP_PICTURE = 32;
    private static final double TERRAIN_PICTURE = 16;

    /** Past this height in pixels the shelf scrolls, so that the palette keeps its room. */
    private static final double MOST_HEIGHT = 88;

    private final TilesetCommands commands;
    private final StampsModel stamps;
    private final StampPictures pictures;
    private final Dialogs dialogs;
    private final FlowPane buttons = Widgets.styled(new FlowPane(3, 3), "terrains");
    private List<Terrain> shownTerrains = List.of();
    private List<SavedStamp> shownStamps = List.of();

    BrushShelf(TilesetCommands commands, StampsModel stamps, StampPictures pictures, Dialogs dialogs, Updates updates) {
        this.commands = commands;
        this.stamps = stamps;
        this.pictures = pictures;
        this.dialogs = dialogs;
        setContent(buttons);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        Focus.never(this);
        buttons.heightProperty().subscribe(height -> {
            setMinHeight(Math.min(height.doubleValue(), MOST_HEIGHT));
            setPrefHeight(getMinHeight());
        });
        updates.add(this::rebuild)
                .on(pictures.images().changed(), pictures.tilesets().changed());
        updates.add(this::refresh).on(commands.model().changed(), stamps.file().changed());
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
                "Paint this terrain, with its edges and corners",
                () -> commands.model().choose(terrain),
                () -> commands.layoutsFor(terrain));
        terrain.tiles().stream()
                .findFirst()
                .ifPresent(id -> button.setGraphic(pictures.of(
                        new Stamp(Map.of(new Cell(0, 0), TileCode.of(0, id, 0)), List.of(terrain.file())),
                        TERRAIN_PICTURE)));
        return button;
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
        button.setGraphic(pictures.of(stamp.stamps().get(0), STAMP_PICTURE));
        return Widgets.styled(button, "picture", "stamp");
    }

    private void rename(SavedStamp stamp) {
        TextField name = new TextField(stamp.name());
        name.setAccessibleText("Name");
        dialogs.form("Rename a stamp", name, "Rename", () -> stamps.rename(stamp, name.getText()));
    }

    private MenuEntry entry(String label, Runnable action) {
        return new MenuEntry(label, () -> commands.reporter().attempt(action));
    }

    private static Button button(String text, String hint, Runnable choose, Supplier<List<MenuEntry>> menu) {
        Button button = Widgets.styled(Widgets.textButton(text, hint, choose), "chip");
        button.setOnContextMenuRequested(event -> Widgets.popUp(Widgets.items(menu.get()), button, event));
        return button;
    }
}
