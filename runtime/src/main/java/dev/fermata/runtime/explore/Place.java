package dev.fermata.runtime.explore;

import dev.fermata.api.Body;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Where the player is, as far as the search tells places apart.
 *
 * @param platform a hash of where a moving platform nearby is and which way it goes, or 0
 * @param steady whether the player can stay here: it exists, is inside the level, and isn't falling
 */
record Place(String scene, Square square, long platform, boolean steady) {
    /** Stands for the origin, and for a state that is no use to go on from. */
    static final Place NOWHERE = new Place("", new Square(0, 0), -1, true);

    private static final double STEADY_GRID = 16;
    private static final double UNSTEADY_GRID = 32;
    private static final double PLATFORM_GRID = 24;

    /** A moving platform matters while its edge is within this many pixels of the player, as far as a jump goes. */
    private static final double PLATFORM_REACH = 80;

    /** Finds the places of one rollout, frame by frame. */
    static final class Finder {
        private Map<EntityNode, Vec2> platforms = Map.of();

        /** Empty where it is no use to go on from: the player has been knocked out, or is falling out of the level. */
        Optional<Place> find(Simulator game) {
            PlayerPose pose = game.pose();
            long platform = nearestPlatform(game);
            boolean airborne = pose.footing() == PlayerPose.Footing.AIRBORNE;
            boolean outside = pose.exists() && game.level().isOutside(pose.position(), game);
            if (game.isPlayerKnockedOut() || (outside && airborne)) {
                return Optional.empty();
            }
            if (airborne || outside || (!pose.exists() && game.beganWithPlayer())) {
                long rising = pose.position().y() < game.poseBefore().position().y() ? 1 : 0;
                return Optional.of(new Place(pose.scene(), Square.of(pose.position(), UNSTEADY_GRID), rising, false));
            }
            return Optional.of(new Place(pose.scene(), Square.of(pose.position(), STEADY_GRID), platform, true));
        }

        private long nearestPlatform(Simulator game) {
            Map<EntityNode, Vec2> before = platforms;
            platforms = new HashMap<>();
            double least = PLATFORM_REACH;
            long hash = 0;
            for (EntityNode entity : game.world().with(PhysicsFeature.COLLIDER)) {
                if (mayCarry(entity)
                        && entity.treePosition().born() != game.pose().born()) {
                    Vec2 now = game.positionOf(entity);
                    platforms.put(entity, now);
                    Vec2 step = now.minus(before.getOrDefault(entity, now));
                    double distance = step.length() == 0
                            ? Double.POSITIVE_INFINITY
                            : Boxes.distance(
                                    Level.boxOf(entity, game.transforms()),
                                    game.pose().position());
                    if (distance < least) {
                        least = distance;
                        hash = Hashes.of(Square.of(now, PLATFORM_GRID).hash(), step.x() + step.y() > 0 ? 1 : 0);
                    }
                }
            }
            return hash;
        }
    }

    long hash() {
        return Hashes.of(Hashes.of(scene.hashCode(), square.hash()), Hashes.of(platform, steady ? 1 : 0));
    }

    /** A hash that neighbouring places share. */
    long coarseHash() {
        return new Place(scene, new Square(square.column() >> 1, square.row() >> 1), platform, steady).hash();
    }

    /** The same, wherever a moving platform is. */
    long regionHash() {
        return new Place(scene, square, 0, steady).coarseHash();
    }

    private static boolean mayCarry(EntityNode entity) {
        Body body = entity.get(PhysicsFeature.BODY);
        return !entity.getOrInitial(PhysicsFeature.COLLIDER).sensor()
                && !entity.has(PhysicsFeature.MOVER)
                && (body == null ? entity.has(Components.SCRIPTS) : body.type() == Body.Type.KINEMATIC);
    }
}
