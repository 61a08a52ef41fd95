package dev.fermata.runtime.take;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * How the player looked in one frame.
 *
 * @param scene as {@code LoadedScene} names it
 * @param entities the player with its visible descendants, after the ancestors that place it
 */
public record Pose(String scene, String player, List<EntityData> entities) {
    /** A player with more parts than this is shown by the first of them. */
    private static final int MOST_PARTS = 16;

    static Optional<Pose> of(EditableWorld editable) {
        return PlayerEntity.findOrCamera(editable).map(player -> {
            Deque<EntityData> entities = new ArrayDeque<>();
            for (EntityNode above = player.parent(); above != null && !above.isRoot(); above = above.parent()) {
                entities.push(above.data());
            }
            player.subtree(node -> node == player || node.info().visible()).stream()
                    .limit(MOST_PARTS)
                    .forEach(node -> entities.add(node.data()));
            return new Pose(editable.world().global(Components.LOADED).file(), player.id(), List.copyOf(entities));
        });
    }

    /** A world of these entities alone, for drawing them. */
    public EditableWorld toWorld() {
        return EditableWorld.of(new Snapshot(Snapshot.EMPTY.root(), entities));
    }
}
