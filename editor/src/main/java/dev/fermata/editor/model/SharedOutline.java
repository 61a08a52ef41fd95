package dev.fermata.editor.model;

import dev.fermata.api.Collider;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.EntityNode;

/** Keeps an entity's path and its collider the same, if they have the same points. */
public final class SharedOutline {
    private SharedOutline() {}

    /**
     * Runs a change of the entity, and gives the new points of its path or its collider to the other.
     *
     * @throws BadInput if the other can't have those points
     */
    public static void keep(Gesture gesture, EntityNode entity, Runnable change) {
        PathShape path = entity.get(MotionFeature.PATH);
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        change.run();
        if (path == null
                || collider == null
                || path.points().isEmpty()
                || !path.points().equals(collider.points())) {
            return;
        }
        PathShape newPath = entity.getOrInitial(MotionFeature.PATH);
        Collider newCollider = entity.getOrInitial(PhysicsFeature.COLLIDER);
        try {
            if (!newPath.points().equals(path.points())) {
                gesture.write(entity, PhysicsFeature.COLLIDER, newCollider.withPoints(newPath.points()));
            } else if (!newCollider.points().equals(path.points())) {
                gesture.write(entity, MotionFeature.PATH, newPath.withPoints(newCollider.points()));
            }
        } catch (IllegalArgumentException refused) {
            gesture.write(entity, MotionFeature.PATH, path);
            gesture.write(entity, PhysicsFeature.COLLIDER, collider);
            throw new BadInput("the collider has this path's outline, and its " + refused.getMessage());
        }
    }
}
