package dev.fermata.editor.panel.assets;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What can be done with each kind of asset.
 *
 * @param insertionPoint where a placed asset goes in the world
 * @param listen plays a sound, given its path in the project
 * @param openOutside opens a file with the system's program
 * @param slice asks how to cut an image into cells
 * @param renew gives a recording new checksums, given its path in the project
 */
record AssetCommands(
        Project project,
        EntityPlacer placer,
        Selection selection,
        Function<Asset, Vec2> insertionPoint,
        Navigation navigation,
        OpenScripts scripts,
        Consumer<String> listen,
        Consumer<Path> openOutside,
        Consumer<Path> slice,
        Consumer<String> renew) {
    /** The first is what a double click on a file does. */
    List<MenuEntry> of(AssetRow row) {
        String label = row.folder() ? "Open in the file manager" : "Open with the system's program";
        MenuEntry outside = new MenuEntry(label, () -> openOutside.accept(project.resolve(row.path())));
        return row.path().equals(WorldMap.FILE)
                ? List.of(new MenuEntry("Show the world", navigation.showWorld::emit), outside)
                : row.asset().map(this::of).orElse(List.of(outside));
    }

    private List<MenuEntry> of(Asset asset) {
        Path file = project.resolve(asset.path());
        MenuEntry place = new MenuEntry("Place in the scene", () -> placer.place(asset, insertionPoint.apply(asset)));
        MenuEntry brush = new MenuEntry("Place with the brush", () -> navigation.paintWith.emit(asset));
        MenuEntry outside = new MenuEntry("Open with the system's program", () -> openOutside.accept(file));
        return switch (asset.kind()) {
            case IMAGE ->
                List.of(
                        place,
                        brush,
                        new MenuEntry("Slice into cells…", () -> slice.accept(file)),
                        new MenuEntry("Make a tileset…", () -> navigation.showTiles.emit(asset)),
                        outside);
            case TILESET ->
                List.of(
                        new MenuEntry("Paint with it", () -> navigation.showTiles.emit(asset)),
                        new MenuEntry("Edit the tileset", () -> navigation.open.emit(file)),
                        outside);
            case RULES -> List.of(new MenuEntry("Edit the rules", () -> navigation.showRules.emit(asset)), outside);
            case SOUND -> List.of(new MenuEntry("Listen", () -> listen.accept(asset.path())), place, outside);
            case FONT -> List.of(place, outside);
            case PREFAB ->
                List.of(
                        place,
                        brush,
                        new MenuEntry("Edit the prefab", () -> navigation.open.emit(file)),
                        new MenuEntry("Make a variant…", () -> navigation.makeVariant.emit(asset.path())));
            case SCRIPT ->
                List.of(
                        new MenuEntry("Edit", () -> scripts.open(file, 0)),
                        outside,
                        new MenuEntry("Add to the selection", () -> placer.attach(asset, selection.entities())));
            case SCENE -> List.of(new MenuEntry("Open", () -> navigation.open.emit(file)));
            case RECORDING ->
                List.of(
                        new MenuEntry("Open", () -> navigation.open.emit(file)),
                        new MenuEntry("Renew its checksums", () -> renew.accept(asset.path())));
        };
    }
}
