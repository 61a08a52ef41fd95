package dev.fermata.editor.panel.assets;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What can be done with each kind of asset.
 *
 * @param insertionPoint where a placed asset goes in the world
 * @param listen plays a sound, given its path in the project
 * @param openOutside opens a file with the system's program
 * @param slice asks how to cut an image into cells
 */
record AssetCommands(
        Project project,
        EntityPlacer placer,
        Selection selection,
        Supplier<Vec2> insertionPoint,
        Navigation navigation,
        OpenScripts scripts,
        Consumer<String> listen,
        Consumer<Path> openOutside,
        Consumer<Path> slice) {

    /** The first is what a double click does. */
    List<MenuEntry> of(Asset asset) {
        Path file = project.resolve(asset.path());
        MenuEntry place = new MenuEntry("Place in the scene", () -> placer.place(asset, insertionPoint.get()));
        MenuEntry outside = new MenuEntry("Open with the system's program", () -> openOutside.accept(file));
        return switch (asset.kind()) {
            case IMAGE ->
                List.of(
                        place,
                        new MenuEntry("Slice into cells…", () -> slice.accept(file)),
                        new MenuEntry("Make a tileset…", () -> navigation.showTiles.emit(asset)),
                        outside);
            case TILESET ->
                List.of(
                        new MenuEntry("Paint with it", () -> navigation.showTiles.emit(asset)),
                        new MenuEntry("Edit the tileset", () -> navigation.open.emit(file)),
                        outside);
            case SOUND -> List.of(new MenuEntry("Listen", () -> listen.accept(asset.path())), place, outside);
            case PREFAB -> List.of(place, new MenuEntry("Edit the prefab", () -> navigation.open.emit(file)));
            case SCRIPT ->
                List.of(
                        new MenuEntry("Edit", () -> scripts.open(file, 0)),
                        outside,
                        new MenuEntry("Add to the selection", () -> placer.attach(asset, selection.entities())));
            case SCENE, RECORDING -> List.of(new MenuEntry("Open", () -> navigation.open.emit(file)));
        };
    }
}
