package dev.fermata.runtime.motion;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathFollower;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.World;
import java.util.Optional;

/** Says where entities' paths lie in the world. */
public final class WorldPaths {
    private record Measured(PathShape shape, Matrix toWorld, Polyline line) {}

    private final World world;
    private final TransformSystem transforms;
    private final NodeCache<Measured> measured;

    WorldPaths(World world, TransformSystem transforms) {
        this.world = world;
        this.transforms = transforms;
        measured = world.newCache();
    }

    /** The entity whose path a follower takes, if it exists and has one. */
    public static Optional<EntityNode> followedBy(EntityNode follower, World world) {
        return Optional.ofNullable(follower.get(MotionFeature.FOLLOWER))
                .map(settings -> settings.path().isEmpty() ? follower : world.find(settings.path()))
                .filter(owner -> owner.has(MotionFeature.PATH));
    }

    /**
     * The matrix from the space of an entity's path to the world, between two frames. It takes into account that a
     * follower which has just been moved by hand takes its own path along.
     */
    public static Matrix toWorld(EntityNode owner, TransformSystem transforms) {
        return toWorld(owner, transforms, true);
    }

    /** Fails if the entity has no path. */
    public Polyline of(EntityNode owner) {
        PathShape shape = owner.get(MotionFeature.PATH);
        if (shape == null) {
            throw new IllegalStateException(owner.label() + " has no PathShape");
        }
        Matrix toWorld = toWorld(owner, transforms, false);
        Measured known = measured.get(owner);
        if (known == null || !known.shape().equals(shape) || !known.toWorld().equals(toWorld)) {
            known = new Measured(shape, toWorld, new Polyline(shape, toWorld));
            measured.put(owner, known);
        }
        return known.line();
    }

    /** Whether the entity is a follower that stops at the end of its path, and is there. */
    public boolean hasArrived(EntityNode follower) {
        PathProgress progress = follower.get(PathProgress.TYPE);
        return progress != null
                && follower.getOrInitial(MotionFeature.FOLLOWER).mode() == PathFollower.Mode.STOP
                && followedBy(follower, world)
                        .filter(owner -> owner.id().equals(progress.path())
                                && progress.distance() >= of(owner).length())
                        .isPresent();
    }

    /** The follower's home, moved as far as something else has moved the follower. Physics doesn't count, nor does a move while it is switched off. */
    static Transform movedHome(EntityNode follower, PathProgress progress) {
        Vec2 moved = follower.transform().position().minus(progress.position());
        Transform home = progress.home();
        return progress.released() || moved.length() <= Positioner.TOLERANCE || Positioner.isFree(follower)
                ? home
                : home.withPosition(home.x() + moved.x(), home.y() + moved.y());
    }

    /** A path would run away from a follower that it belongs to, so it stays at that follower's home. */
    private static Matrix toWorld(EntityNode owner, TransformSystem transforms, boolean betweenFrames) {
        Matrix below = Matrix.IDENTITY;
        for (EntityNode node = owner; node != null; node = node.parent()) {
            PathProgress progress = node.get(PathProgress.TYPE);
            if (progress != null && progress.path().equals(owner.id())) {
                Transform home = betweenFrames ? movedHome(node, progress) : progress.home();
                return transforms.parentToWorld(node).times(Matrix.of(home)).times(below);
            }
            below = Matrix.of(node.transform()).times(below);
        }
        return transforms.toWorld(owner);
    }
}
