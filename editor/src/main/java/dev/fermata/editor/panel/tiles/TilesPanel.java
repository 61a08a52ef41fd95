package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.MenuGroup;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Terrain;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The tile tools, the project's tilesets, and the terrains and the palette of the one that is chosen. */
public final class TilesPanel extends VBox {
    private final Session session;
    private final TilesetEdits edits;
    private final MenuButton chooser = Widgets.styled(Widgets.menuButton("", this::choices), "choice");
    private final FlowPane terrains = Widgets.styled(new FlowPane(4, 4), "terrains");
    private final Label hint = Widgets.hint("");
    private final Button locate =
            Widgets.textButton("Locate the image…", "Choose the file that the tileset should use", this::locate);
    private final TilePalette palette;
    private final Changed layerChanged = new Changed();
    private final Changed brushChanged = new Changed();
    private final Changed sheetChanged = new Changed();
    private final Changed terrainChanged = new Changed();
    private final Trigger wanted = new Trigger();
    private String file = "";
    private Optional<TilesetLayout> sheet = Optional.empty();

    public TilesPanel(Session session) {
        this.session = session;
        edits = new TilesetEdits(session, this::open);
        palette = new TilePalette(session, stamp -> take(brush -> brush.hold(stamp)));
        Actions actions = session.actions();
        actions.bind(
                TilesetActions.NEW_TILESET,
                () -> edits.create(session.context().importer().chooseImages(true)));
        session.tilesWanted().connect(asset -> {
            if (asset.kind() == Asset.Kind.TILESET) {
                open(asset.path());
            } else {
                edits.create(List.of(asset));
            }
        });
        actions.bind(
                        TilesetActions.EDIT_TILES,
                        () -> new TileForm(
                                        session,
                                        edits,
                                        sheet.orElseThrow(),
                                        palette.chosen().orElseThrow())
                                .show())
                .enabledWhen(() -> palette.chosen().isPresent());
        actions.bind(
                        TilesetActions.MAKE_TERRAIN,
                        () -> edits.makeTerrain(
                                sheet.orElseThrow(), palette.chosen().orElseThrow()))
                .enabledWhen(() -> palette.chosen().isPresent());
        chooser.setId("tileset");
        chooser.setPrefWidth(0);
        Focus.byTabOnly(chooser);
        hint.setMinHeight(USE_PREF_SIZE);
        locate.setId("locate-image");
        Widgets.explain(chooser, "The tileset to paint with");
        HBox top = Widgets.styled(new HBox(Widgets.growing(chooser)), "cells");
        actions.in(MenuGroup.TILESETS).forEach(act -> top.getChildren().add(actions.button(act)));
        FlowPane tools = new FlowPane(1, 1);
        tools.getChildren().add(actions.segmented(actions.in(MenuGroup.TILE_TOOLS)));
        actions.in(MenuGroup.STAMP).forEach(act -> tools.getChildren().add(actions.button(act)));
        getChildren().addAll(top, tools, terrains, hint, locate, Widgets.growing(palette));
        getStyleClass().add("tiles");
    }

    /** Emitted when it should come to the front: a tile layer has been selected, or a tileset made. */
    public Trigger wanted() {
        return wanted;
    }

    public void refresh() {
        Optional<EntityNode> layer = session.tileLayer();
        boolean selected = layerChanged.since(session.selection().ids()) && layer.isPresent();
        List<String> own = layer.map(
                        entity -> entity.getOrInitial(Components.TILES).tilesets())
                .orElse(List.of());
        Stamp stamp = session.brush().stamp();
        if (brushChanged.since(stamp) && !stamp.isEmpty()) {
            file = stamp.tilesets()
                    .get(TileCode.tileset(stamp.codes().values().iterator().next()));
        } else if (file.isEmpty() || (selected && !own.isEmpty() && !own.contains(file))) {
            file = Stream.concat(own.stream(), files()).findFirst().orElse("");
        }
        Workbench bench = session.bench();
        if (sheetChanged.since(file, bench.tilesets().revision(), bench.images().revision())) {
            showSheet();
        }
        if (terrainChanged.since(sheet, session.brush().terrain())) {
            terrains.getChildren()
                    .setAll(sheet.stream()
                            .flatMap(shown -> Terrain.allOf(file, shown.tileset()).stream())
                            .map(this::chip)
                            .toList());
            Widgets.show(terrains, !terrains.getChildren().isEmpty());
        }
        palette.show(sheet);
        if (selected) {
            wanted.emit();
        }
    }

    private void open(String tileset) {
        file = tileset;
        wanted.emit();
    }

    private void showSheet() {
        sheet = file.isEmpty() ? Optional.empty() : TilesetLayout.of(session.bench(), file);
        chooser.setText(file.isEmpty() ? "No tileset" : nameOf(file));
        Optional<String> missing = missingImage();
        hint.setText(
                file.isEmpty()
                        ? "Press + to make a tileset from an image."
                        : session.bench()
                                .tilesets()
                                .problem(file)
                                .map(why -> file + " " + why)
                                .or(() -> missing.flatMap(image ->
                                        session.bench().images().problem(image).map(why -> image + " " + why)))
                                .orElse(""));
        Widgets.show(hint, !hint.getText().isEmpty());
        Widgets.show(locate, missing.isPresent());
        // The terrain in hand goes on with the tileset as it is now.
        session.brush()
                .terrain()
                .filter(held -> held.file().equals(file))
                .flatMap(held -> sheet.stream()
                        .flatMap(shown -> Terrain.allOf(file, shown.tileset()).stream())
                        .filter(each -> each.name().equals(held.name()))
                        .findFirst())
                .ifPresent(session.brush()::hold);
    }

    private Optional<String> missingImage() {
        return sheet.stream()
                .flatMap(shown -> shown.tileset().images().stream())
                .filter(image -> session.bench().images().problem(image).isPresent())
                .findFirst();
    }

    private void locate() {
        session.attempt(() -> edits.locate(sheet.orElseThrow(), missingImage().orElseThrow()));
    }

    private Button chip(Terrain terrain) {
        Button chip = Widgets.styled(
                Widgets.textButton(
                        terrain.name(),
                        "Paint this terrain, with its edges and corners",
                        () -> take(brush -> brush.hold(terrain))),
                "chip");
        Widgets.light(chip, session.brush().terrain().equals(Optional.of(terrain)));
        return chip;
    }

    /** Choosing tiles is all that it takes to paint: it finds a layer, or makes one, and takes up the brush. */
    private void take(Consumer<Brush> choice) {
        choice.accept(session.brush());
        sheet.ifPresent(edits::prepareLayer);
        if (Stream.of(ToolActions.FILL, ToolActions.RECTANGLE)
                .noneMatch(act -> session.actions().get(act).isChecked())) {
            session.actions().get(ToolActions.BRUSH).run();
        }
    }

    private Stream<String> files() {
        return session.assets().all().stream()
                .filter(asset -> asset.kind() == Asset.Kind.TILESET)
                .map(Asset::path);
    }

    private List<MenuItem> choices() {
        return Stream.concat(
                        files().map(each -> Widgets.item(nameOf(each), () -> file = each)),
                        Stream.of(session.actions().item(TilesetActions.NEW_TILESET)))
                .toList();
    }

    private static String nameOf(String file) {
        return file.replaceFirst(".*/", "").replace(Tileset.ENDING, "");
    }
}
