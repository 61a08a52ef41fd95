package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Joint;
import dev.fermata.runtime.world.EntityNode;
import java.util.Optional;

/** Says why an entity's physics won't do what its fields suggest. {@link Colliders#flaw} does that for outlines. */
public final class PhysicsFlaws {
    private PhysicsFlaws() {}

    /** Whether a body or a mover has a collider of its own, or parts. */
    public static boolean hasCollider(EntityNode entity) {
        return entity.has(PhysicsFeature.COLLIDER)
                || entity.subtree().stream().anyMatch(each -> BodyRoles.ownerOf(each) == entity);
    }

    /** The flaw of an entity's body, if it has one. */
    public static Optional<String> ofBody(EntityNode entity) {
        if (entity.has(PhysicsFeature.MOVER)) {
            return Optional.of("the mover moves this entity, so the body does nothing");
        }
        return entity.getOrInitial(PhysicsFeature.BODY).type() == Body.Type.DYNAMIC
                ? ofChildren(entity)
                : Optional.empty();
    }

    /** The flaw of a dynamic body or a mover whose only colliders are on children that aren't parts of it. */
    public static Optional<String> ofChildren(EntityNode entity) {
        boolean onlyInChildren = !hasCollider(entity)
                && entity.children().stream()
                        .anyMatch(child -> child.has(PhysicsFeature.COLLIDER)
                                && !child.has(PhysicsFeature.BODY)
                                && !child.getOrInitial(PhysicsFeature.COLLIDER).sensor());
        return onlyInChildren
                ? Optional.of(
                        "only a collider of its own stops a body; those of its children are carried along unless their \"compound\" is on")
                : Optional.empty();
    }

    public static Optional<String> of(Joint joint) {
        return joint.limited() && joint.min() > joint.max()
                ? Optional.of("min is above max, so the two are swapped")
                : Optional.empty();
    }
}
