package dev.fermata.runtime.game;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.SceneSettings;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves the player for "Play from here". That happens before frame 0, so it is not an edit and is never kept. */
public final class StartingPoint {
    public static final String TAG = "player";

    private StartingPoint() {}

    /** The entity with the tag "player", else the one that the camera follows, else the camera. */
    public static Optional<EntityNode> player(EditableWorld editable) {
        return character(editable).or(editable.transforms()::camera);
    }

    /** The entity with the tag "player", else the one that the camera follows. */
    public static Optional<EntityNode> character(EditableWorld editable) {
        return editable.world().tagged(TAG).stream()
                .findFirst()
                .or(() -> editable.transforms()
                        .camera()
                        .map(node -> editable.world()
                                .find(node.getOrInitial(ViewFeature.CAMERA).follow()))
                        .filter(node -> !node.isRoot()));
    }

    /** Gives the world the recording's seed and starting position. */
    public static void prepare(EditableWorld editable, Recording recording) {
        SceneSettings settings = editable.world().global(Components.SETTINGS);
        editable.world()
                .setGlobal(
                        Components.SETTINGS,
                        new SceneSettings(recording.seed(), settings.gravity(), settings.background()));

        recording.start().ifPresent(position -> moveTo(editable, position));
    }

    /** Moves the player. A camera that follows it moves too, so that it doesn't first pan across the level. */
    public static void moveTo(EditableWorld editable, Vec2 position) {
        player(editable)
                .ifPresent(player -> Stream.concat(
                                Stream.of(player),
                                editable
                                        .transforms()
                                        .camera()
                                        .filter(camera -> camera.getOrInitial(ViewFeature.CAMERA)
                                                .follow()
                                                .equals(player.id()))
                                        .stream())
                        .forEach(node -> editable.transforms()
                                .parentToWorld(node)
                                .applyInverse(position)
                                .ifPresent(local -> editable.world()
                                        .set(
                                                node,
                                                Components.TRANSFORM,
                                                node.transform().withPosition(local.x(), local.y())))));
    }
}
