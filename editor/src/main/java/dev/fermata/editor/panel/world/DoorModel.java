package dev.fermata.editor.panel.world;

import dev.fermata.api.Color;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.api.level.Door;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes a door in the open scene, and the level behind it if there is none yet. */
record DoorModel(Document document, ActiveWorld world, LevelSources sources, AssetIndex assets, EntityPlacer placer) {
    static final Shape LOOK = Shape.rectangle(32, 48).withFill(Color.of("#b5835a"));

    /** The levels that it could lead to. */
    List<String> otherLevels() {
        return sources.scenes().stream()
                .filter(scene -> !project().resolveExactly(scene).equals(document.file()))
                .toList();
    }

    /** A name that no level has yet. */
    String unusedName() {
        return Folders.stem(Folders.unusedPath(project().resolve("level" + Project.SCENE_ENDING)));
    }

    /**
     * The path of a new level with this name.
     *
     * @throws BadInput if the name can't be a file's, or is taken
     */
    String newLevel(String name) {
        String scene = FileNames.checkTyped(name) + Project.SCENE_ENDING;
        Path file = project().resolveExactly(scene);
        FileNames.checkNew(file);
        if (Files.exists(file)) {
            throw new BadInput("There is a level named " + name + " already");
        }
        return scene;
    }

    /** A scene that doesn't exist is made, empty but with this one's gravity and background. */
    void create(String scene, Vec2 position) {
        Path file = project().resolveExactly(scene);
        World shown = world.editable().world();
        if (!Files.exists(file)) {
            EntityData root = Snapshot.EMPTY.root().with(Components.SETTINGS, shown.global(Components.SETTINGS));
            SafeFile.write(file, SceneWriter.write(new Snapshot(root, List.of())));
            assets.rescan();
        }
        placer.create(
                EntityData.named("new", "Door").with(Components.SHAPE, LOOK).with(LevelsFeature.DOOR, Door.to(scene)),
                position,
                shown.root());
    }

    private Project project() {
        return document.project().folder();
    }
}
