package dev.fermata.runtime.explore;

import dev.fermata.api.Body;
import dev.fermata.api.Vec2;
import dev.fermata.api.physics.Mover;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;

/**
 * Where the player is in one frame.
 *
 * @param born tells this player from the one that a restart brings; negative where there is none
 * @param solid whether it has a collider. Many games take that away from a player who has died.
 */
record PlayerPose(String scene, long born, Vec2 position, Footing footing, boolean solid) {
    enum Footing {
        STANDING,
        AIRBORNE,
        /** No gravity pulls it, as in a game that is seen from above. */
        WEIGHTLESS
    }

    static final PlayerPose ABSENT = new PlayerPose("", -1, Vec2.ZERO, Footing.WEIGHTLESS, false);

    /** A longer move in one frame is taken for a teleport. Moving that fast would be 2,880 pixels a second. */
    private static final double LONGEST_STEP = 48;

    static PlayerPose of(Simulator game) {
        String scene = game.world().global(Components.LOADED).file();
        return game.player()
                .map(player -> new PlayerPose(
                        scene,
                        player.treePosition().born(),
                        game.positionOf(player),
                        footingOf(player, game),
                        player.has(PhysicsFeature.COLLIDER)))
                .orElseGet(() -> new PlayerPose(scene, -1, Vec2.ZERO, Footing.WEIGHTLESS, false));
    }

    boolean exists() {
        return born >= 0;
    }

    /** Whether this is the same player as in the frame before, and has come here by moving. */
    boolean continues(PlayerPose before) {
        return born == before.born && position.distanceTo(before.position) <= LONGEST_STEP;
    }

    private static Footing footingOf(EntityNode player, Simulator game) {
        Body body = player.get(PhysicsFeature.BODY);
        Mover mover = player.get(PhysicsFeature.MOVER);
        if ((mover == null && (body == null || body.type() != Body.Type.DYNAMIC))
                || game.world().global(Components.SETTINGS).gravity().equals(Vec2.ZERO)) {
            return Footing.WEIGHTLESS;
        }
        if (game.physics().stands(player)) {
            return Footing.STANDING;
        }
        double gravityScale = mover != null
                ? mover.gravityScale()
                : player.getOrInitial(PhysicsFeature.BODY).gravityScale();
        return gravityScale == 0 ? Footing.WEIGHTLESS : Footing.AIRBORNE;
    }
}
