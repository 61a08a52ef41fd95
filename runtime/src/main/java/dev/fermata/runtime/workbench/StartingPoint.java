package dev.fermata.runtime.workbench;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.SceneSettings;
import java.util.Optional;
import java.util.stream.Stream;

/** Sets a play's copy of the scene up for "Play from here", before its frame 0. So it is no edit, and is never kept. */
public final class StartingPoint {
    private static final String TAG = "player";

    private StartingPoint() {}

    /** The entity with the tag "player", else the one that the camera follows, else the camera. */
    public static Optional<EntityNode> traveller(EditableWorld stage) {
        Optional<EntityNode> camera = stage.transforms().camera();
        return stage.world().entities().stream()
                .filter(node -> node.info().tags().contains(TAG))
                .findFirst()
                .or(() -> camera.map(node -> stage.world()
                                .find(node.getOrInitial(Components.CAMERA).follow()))
                        .filter(node -> !node.isRoot()))
                .or(() -> camera);
    }

    /** Sets the copy up as the recording began. */
    static void prepare(EditableWorld stage, Recording recording) {
        SceneSettings settings = stage.world().global(Components.SETTINGS);
        stage.world()
                .setGlobal(
                        Components.SETTINGS,
                        new SceneSettings(recording.seed(), settings.gravity(), settings.background()));
        recording.start().ifPresent(position -> moveTo(stage, position));
    }

    /** A camera that follows goes along, so that it doesn't first race across the level. */
    static void moveTo(EditableWorld stage, Vec2 position) {
        traveller(stage)
                .ifPresent(traveller -> Stream.concat(
                                Stream.of(traveller),
                                stage
                                        .transforms()
                                        .camera()
                                        .filter(camera -> camera.getOrInitial(Components.CAMERA)
                                                .follow()
                                                .equals(traveller.id()))
                                        .stream())
                        .forEach(node -> stage.transforms()
                                .parentToWorld(node)
                                .undo(position)
                                .ifPresent(local -> stage.world()
                                        .set(
                                                node,
                                                Components.TRANSFORM,
                                                node.transform().withPosition(local.x(), local.y())))));
    }
}
