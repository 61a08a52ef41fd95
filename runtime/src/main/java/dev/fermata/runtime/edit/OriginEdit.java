package dev.fermata.runtime.edit;

import dev.fermata.api.Joint;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Moves an entity's origin while its children and its joint's anchor stay where they are in the world. Each call
 * replaces the previous one, as a drag needs.
 */
public final class OriginEdit {
    private final EditableWorld editable;
    private final Gesture gesture;
    private final String id;
    private final TransformEdit own;
    private final Matrix toWorld;
    private final @Nullable Joint joint;
    private final Map<String, Vec2> children = new LinkedHashMap<>();

    public OriginEdit(EditableWorld editable, Gesture gesture, EntityNode entity) {
        this.editable = editable;
        this.gesture = gesture;
        id = entity.id();
        own = new TransformEdit(editable, gesture, List.of(entity));
        toWorld = editable.transforms().toWorld(entity);
        joint = entity.get(PhysicsFeature.JOINT);
        entity.children()
                .forEach(child -> children.put(child.id(), child.transform().position()));
    }

    /** Moves the origin to a point of the entity's own space, as that was when the edit began. */
    public void moveTo(Vec2 point) {
        own.move(toWorld.apply(point).minus(toWorld.origin()));
        children.forEach((childId, start) -> {
            EntityNode child = editable.world().find(childId);
            if (child != null) {
                Vec2 at = relativeTo(point, start);
                gesture.write(child, child.transform().withPosition(at.x(), at.y()));
            }
        });
        EntityNode entity = editable.world().find(id);
        if (joint != null && entity != null) {
            gesture.write(entity, PhysicsFeature.JOINT, joint.withAnchor(relativeTo(point, joint.anchor())));
        }
    }

    /** Where a point lies once the origin has moved, without rounding noise. */
    public static Vec2 relativeTo(Vec2 origin, Vec2 point) {
        return new Vec2(
                Rounding.denoise(point.x(), point.x() - origin.x()),
                Rounding.denoise(point.y(), point.y() - origin.y()));
    }
}
