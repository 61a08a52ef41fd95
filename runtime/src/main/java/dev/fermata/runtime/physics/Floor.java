package dev.fermata.runtime.physics;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;

/**
 * What a mover stands on, and where that was at the end of the last step. A mover in the air has none.
 *
 * @param id the floor's entity
 */
public record Floor(String id, double x, double y, double rotation) {
    static final ComponentType<Floor> TYPE = ComponentType.state("floor", Floor.class, new Floor("", 0, 0, 0));

    static Floor of(EntityNode node, TransformSystem transforms) {
        Matrix toWorld = transforms.toWorld(node);
        return new Floor(node.id(), toWorld.x(), toWorld.y(), transforms.rotation(node));
    }

    /** How far a point that is fixed to this floor has moved by the time that it is at the later place. */
    Vec2 carry(Vec2 point, Floor later) {
        Vec2 arm = point.minus(new Vec2(x, y));
        Vec2 turned = Matrix.of(Transform.IDENTITY.withRotation(later.rotation - rotation))
                .apply(arm);
        return new Vec2(later.x - x, later.y - y).plus(turned.minus(arm));
    }
}
