package dev.fermata.runtime.game;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.Optional;

/** Finds and moves the entity that stands for the player. */
public final class PlayerEntity {
    public static final String TAG = "player";

    private PlayerEntity() {}

    /** The entity with the tag "player", else the one that the camera follows. */
    public static Optional<EntityNode> find(EditableWorld editable) {
        return editable.world().tagged(TAG).stream()
                .findFirst()
                .or(() -> editable.transforms()
                        .camera()
                        .map(camera -> editable.world().find(followedBy(camera)))
                        .filter(node -> !node.isRoot()));
    }

    /** As {@link #find}, but in a game without a player it is the camera. */
    public static Optional<EntityNode> findOrCamera(EditableWorld editable) {
        return find(editable).or(editable.transforms()::camera);
    }

    /** Moves the player. A camera that follows it moves too, so that it doesn't first pan across the level. */
    public static void moveTo(EditableWorld editable, Vec2 position) {
        findOrCamera(editable).ifPresent(player -> {
            Optional<EntityNode> follower = cameraFollowing(editable, player);
            place(editable, player, position);
            follower.ifPresent(camera -> place(editable, camera, position));
        });
    }

    /** The active camera, if it follows this entity. */
    static Optional<EntityNode> cameraFollowing(EditableWorld editable, EntityNode entity) {
        return editable.transforms()
                .camera()
                .filter(camera -> followedBy(camera).equals(entity.id()));
    }

    private static String followedBy(EntityNode camera) {
        return camera.getOrInitial(ViewFeature.CAMERA).follow();
    }

    private static void place(EditableWorld editable, EntityNode entity, Vec2 position) {
        editable.transforms()
                .parentToWorld(entity)
                .applyInverse(position)
                .map(local -> entity.transform().withPosition(local.x(), local.y()))
                .ifPresent(moved -> editable.world().set(entity, Components.TRANSFORM, moved));
    }
}
