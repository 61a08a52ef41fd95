package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import java.util.Set;

/** Tells the user's edits of a world from what a game has done to it. The defaults fit a world without a game. */
public interface HandEdited {
    HandEdited AUTHORED = new HandEdited() {};

    /** The entity's authored state plus the hand edits. A spawned entity is taken as it is. */
    default EntityData data(EntityNode node) {
        return node.data();
    }

    default boolean isSpawned(EntityNode node) {
        return false;
    }

    /** The links of the members of instances that the game, and not the user, has destroyed. */
    default Set<PrefabLink> destroyedMembers() {
        return Set.of();
    }
}
