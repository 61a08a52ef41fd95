package dev.fermata.api.level;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Component;
import dev.fermata.api.Hint;

/**
 * Loads another scene when the player walks into this entity. The player is the entity with the tag "player", else the one
 * that the camera follows. Each of the two is as large as its collider, else its shape, else its sprite's panel or region,
 * else 32 pixels. A player who arrives inside a door must leave it before it opens.
 *
 * @param scene the level that it leads to; without one the door is shut
 * @param arrival the name of the entity in that level at which the player arrives; empty for where that level has it
 * @param action must be pressed in the door; empty if walking in is enough
 * @param bringsPlayer takes the player along to a level that has none, and its camera to one that has none
 */
public record Door(
        @Hint(label = "Leads to", asset = Hint.Asset.SCENE) String scene,
        @Hint(label = "Arrive at") String arrival,
        @Hint(names = Hint.Name.ACTION) String action,
        boolean bringsPlayer)
        implements Component {
    public Door {
        requireNonNull(scene, "scene");
        requireNonNull(arrival, "arrival");
        requireNonNull(action, "action");
    }

    /** A door that opens when the player walks in, and takes the player along. */
    public static Door to(String scene) {
        return new Door(scene, "", "", true);
    }

    public Door withScene(String scene) {
        return new Door(scene, arrival, action, bringsPlayer);
    }

    public Door withArrival(String arrival) {
        return new Door(scene, arrival, action, bringsPlayer);
    }

    public Door withAction(String action) {
        return new Door(scene, arrival, action, bringsPlayer);
    }

    public Door withBringsPlayer(boolean bringsPlayer) {
        return new Door(scene, arrival, action, bringsPlayer);
    }
}
