package dev.fermata.runtime.game;

import dev.fermata.api.Body;
import dev.fermata.api.Component;
import dev.fermata.api.Vec2;
import dev.fermata.api.physics.Mover;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;

/** Reads and changes an entity's velocity, which is its mover's if it has one, and otherwise its body's. */
final class Velocities {
    private Velocities() {}

    static Vec2 of(EntityNode entity) {
        Mover mover = entity.get(PhysicsFeature.MOVER);
        return mover != null ? mover.velocity() : bodyOf(entity).velocity();
    }

    /** The entity's mover or body with this velocity. */
    static Component with(EntityNode entity, double x, double y) {
        Mover mover = entity.get(PhysicsFeature.MOVER);
        return mover != null ? mover.withVelocity(x, y) : bodyOf(entity).withVelocity(x, y);
    }

    /** The entity's mover or body after an impulse. A mover's mass is 1, and of the bodies only a dynamic one gives way. */
    static Component afterImpulse(EntityNode entity, double x, double y) {
        Mover mover = entity.get(PhysicsFeature.MOVER);
        if (mover != null) {
            return mover.withVelocity(mover.vx() + x, mover.vy() + y);
        }
        Body body = bodyOf(entity);
        return body.type() == Body.Type.DYNAMIC
                ? body.withVelocity(body.vx() + x / body.mass(), body.vy() + y / body.mass())
                : body;
    }

    /** The type of the component that has the entity's velocity. */
    static ComponentType<?> holderIn(EntityNode entity) {
        return entity.has(PhysicsFeature.MOVER) ? PhysicsFeature.MOVER : PhysicsFeature.BODY;
    }

    private static Body bodyOf(EntityNode entity) {
        Body body = entity.get(PhysicsFeature.BODY);
        if (body == null) {
            throw new IllegalStateException(entity.label() + " has no Body or Mover, so it has no velocity");
        }
        return body;
    }
}
