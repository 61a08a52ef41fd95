package dev.fermata.api.entity;

import dev.fermata.api.Entity;

/**
 * A script implements this to hear that its own entity is removed. A {@link dev.fermata.api.GameSystem} hears of every
 * entity.
 *
 * <pre>{@code
 * public class Crate extends Script implements RemovalListener {
 *     public void onRemoval(Entity entity, Cause cause) {
 *         if (cause == Cause.DESTROYED) {
 *             game().spawn("prefabs/Coin.prefab.json", entity.worldPosition());
 *         }
 *     }
 * }
 * }</pre>
 */
public interface RemovalListener {
    /** Why an entity goes. */
    enum Cause {
        /** It or one of its ancestors was destroyed. */
        DESTROYED,
        /** Another scene takes the place of this one. */
        SCENE_LOADED
    }

    /**
     * Runs once at the frame's end, while the entity and its descendants still exist, parents first. A paused script
     * hears it too; one that hasn't started doesn't. Deleting an entity in the editor calls no hook.
     */
    void onRemoval(Entity entity, Cause cause);
}
