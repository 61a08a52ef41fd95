package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.world.EntityNode;
import org.jspecify.annotations.Nullable;

/** Tells from the hierarchy what moves an entity's collider. */
final class BodyRoles {
    static final Body STATIC = Body.of(Body.Type.STATIC);

    private BodyRoles() {}

    /** A mover counts as static, since the solver doesn't move it. */
    static Body bodyOf(EntityNode node) {
        Body own = node.get(PhysicsFeature.BODY);
        return own == null || node.has(PhysicsFeature.MOVER) ? STATIC : own;
    }

    static boolean movesInStep(EntityNode node) {
        return bodyOf(node).type() != Body.Type.STATIC
                || node.has(PhysicsFeature.MOVER)
                || GameView.movesWithView(node);
    }

    /** The entity whose compound body an entity's collider is a part of, if any. A sensor is only carried along. */
    static @Nullable EntityNode ownerOf(EntityNode node) {
        Collider collider = node.get(PhysicsFeature.COLLIDER);
        EntityNode above = collider != null && collider.compound() && !collider.sensor() ? carrierOf(node) : null;
        return above != null
                        && (above.has(PhysicsFeature.MOVER) || bodyOf(above).type() == Body.Type.DYNAMIC)
                ? above
                : null;
    }

    /** The nearest ancestor with a body or a mover, for an entity that has neither. */
    static @Nullable EntityNode carrierOf(EntityNode node) {
        EntityNode above = node;
        while (above != null && !above.has(PhysicsFeature.BODY) && !above.has(PhysicsFeature.MOVER)) {
            above = above.parent();
        }
        return above == node ? null : above;
    }
}
