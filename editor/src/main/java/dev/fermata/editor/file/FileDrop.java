package dev.fermata.editor.file;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetLanding;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Reporter;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.Tileset;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/**
 * Takes files that are dropped on the window. Scenes, recordings, tilesets and projects open, maps are imported, and
 * images, sounds, fonts and prefabs are copied in.
 */
public record FileDrop(
        Node viewport,
        AssetLanding landing,
        AssetImporter importer,
        EntityPlacer placer,
        Reporter reporter,
        Consumer<Path> importMap,
        Consumer<Path> open) {
    /** World pixels between things that are dropped together, so that none hides another. */
    private static final double SPACING = 32;

    public void install(Node root) {
        root.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        root.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            handle(files, new Point2D(event.getSceneX(), event.getSceneY()));
        });
    }

    /** Handles files that are dropped at a point of the window. Assets that land on the viewport are also placed there. */
    public void handle(List<Path> files, Point2D inScene) {
        Point2D at = viewport.sceneToLocal(inScene);

        for (Path file : files) {
            String name = Folders.name(file);
            if (Files.isDirectory(file)
                    || name.endsWith(Project.SCENE_ENDING)
                    || name.endsWith(Recording.ENDING)
                    || name.endsWith(Tileset.ENDING)
                    || name.equals(Project.FILE)) {
                open.accept(file);
                return;
            }
            if (Maps.isMap(file)) {
                importMap.accept(file);
                return;
            }
            reporter.attempt(() -> {
                Asset asset = importer.importFile(file);
                if (viewport.getLayoutBounds().contains(at)) {
                    placer.place(
                            asset,
                            landing.at(asset, new Vec2(at.getX(), at.getY()))
                                    .plus(new Vec2(SPACING * files.indexOf(file), 0)));
                }
            });
        }
    }
}
