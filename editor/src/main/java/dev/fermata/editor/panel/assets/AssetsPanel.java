package dev.fermata.editor.panel.assets;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.SliceForm;
import dev.fermata.editor.ui.KeyboardGrid;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A searchable grid of the project's assets. */
public final class AssetsPanel extends VBox {
    private final Session session;
    private final TextField search = Widgets.search("Search", "assets-search");
    private final KeyboardGrid<Asset> grid;
    private final Label empty = Widgets.hint("");
    private final Map<Asset, Optional<Image>> thumbnails = new HashMap<>();
    private final Changed changed = new Changed();
    private final Changed pictures = new Changed();
    private final Supplier<Vec2> insertionPoint;
    private final Consumer<Path> openScene;

    /** A double click puts an image or a prefab at the insertion point, and opens a scene. */
    public AssetsPanel(Session session, Supplier<Vec2> insertionPoint, Consumer<Path> openScene) {
        this.session = session;
        this.insertionPoint = insertionPoint;
        this.openScene = openScene;
        session.actions()
                .bind(AssetActions.IMPORT, () -> session.context().importer().chooseImagesAndSounds());
        grid = new KeyboardGrid<>(
                AssetCell.WIDTH,
                AssetCell.HEIGHT,
                () -> new AssetCell(this, session),
                asset -> commands(asset).get(0).fire());
        grid.setId("assets");
        grid.setOnContextMenuRequested(event -> grid.currentItem()
                .filter(asset -> event.isKeyboardTrigger())
                .ifPresent(asset -> Widgets.popUp(commands(asset), grid, event)));
        getChildren().addAll(search, Widgets.growing(new StackPane(grid, empty)));

        getStyleClass().add("panel");
    }

    public void refresh() {
        List<Asset> all = session.assets().all();
        if (pictures.since(all, session.bench().images().revision())) {
            thumbnails.clear();
            grid.getItems().clear();
        }
        if (changed.since(all, session.bench().images().revision(), search.getText())) {
            String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
            grid.getItems()
                    .setAll(all.stream()
                            .filter(asset -> (asset.path() + " " + asset.name())
                                    .toLowerCase(Locale.ROOT)
                                    .contains(wanted))
                            .toList());

            empty.setText(wanted.isEmpty() ? "Drop images and sounds on the window, or press +." : "Nothing matches.");
            empty.setVisible(grid.getItems().isEmpty());
        }
    }

    Optional<Image> thumbnail(Asset asset) {
        return thumbnails.computeIfAbsent(
                asset, each -> session.context().previews().thumbnail(each, AssetCell.THUMBNAIL));
    }

    /** The first is what a double click does. */
    List<MenuItem> commands(Asset asset) {
        Path file = session.bench().project().resolve(asset.path());
        MenuItem place =
                command("Place in the scene", () -> session.context().placer().place(asset, insertionPoint.get()));
        MenuItem openOutside = command(
                "Open with the system's program", () -> session.desktop().open(file));
        return switch (asset.kind()) {
            case IMAGE ->
                List.of(
                        place,
                        command(
                                "Slice into cells…",
                                () -> SliceForm.show(
                                        session.dialogs(),
                                        session.pictures(),
                                        file,
                                        "Slice " + Folders.name(file),
                                        "Slice",
                                        sheet -> {
                                            sheet.save(file);
                                            session.assets().rescan();
                                        })),
                        command("Make a tileset…", () -> session.tilesWanted().emit(asset)),
                        openOutside);
            case TILESET ->
                List.of(command("Paint with it", () -> session.tilesWanted().emit(asset)), openOutside);
            case SOUND ->
                List.of(command("Listen", () -> session.soundPreview().play(asset.path())), place, openOutside);
            case PREFAB -> List.of(place, command("Edit the prefab", () -> openScene.accept(file)));
            case SCRIPT ->
                List.of(
                        command("Edit", () -> session.scriptDesk().open(file, 0)),
                        openOutside,
                        command(
                                "Add to the selection",
                                () -> session.context().placer().attach(asset, session.selected())));
            case SCENE, RECORDING -> List.of(command("Open", () -> openScene.accept(file)));
        };
    }

    private MenuItem command(String label, Runnable action) {
        return Widgets.item(label, () -> session.attempt(action));
    }
}
