package dev.fermata.runtime.edit;

import dev.fermata.api.Body;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.physics.Mover;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Moves, rotates or scales entities in world space, relative to where they were when the edit began. Each call replaces
 * the previous one, as a drag needs.
 */
public final class TransformEdit {
    /** An entity's state when the edit began. It is found by id each time, since the game may destroy it. */
    private record Start(
            String id,
            Transform local,
            Matrix toWorld,
            @Nullable Body body,
            @Nullable Mover mover) {}

    private final EditableWorld editable;
    private final Gesture gesture;
    private final List<Start> starts;

    /** Only the topmost of the entities are changed; the others follow as their descendants. */
    public TransformEdit(EditableWorld editable, Gesture gesture, Collection<EntityNode> entities) {
        this.editable = editable;
        this.gesture = gesture;
        starts = editable.topmost(entities).stream()
                .map(node -> new Start(
                        node.id(),
                        node.transform(),
                        editable.transforms().toWorld(node),
                        node.get(PhysicsFeature.BODY),
                        node.get(PhysicsFeature.MOVER)))
                .toList();
    }

    public void move(Vec2 offset) {
        forEachEntity(
                (node, start) -> moveTo(node, start, start.toWorld().origin().plus(offset), node.transform()));
    }

    /** Rotates by degrees clockwise as seen on screen, also under a mirrored parent. */
    public void rotate(Vec2 pivot, double degrees) {
        Matrix rotationMatrix = Matrix.of(Transform.IDENTITY.withRotation(degrees));
        forEachEntity((node, start) -> {
            double sign = editable.transforms().parentToWorld(node).isMirrored() ? -1 : 1;
            double rotation =
                    Rounding.denoise(start.local().rotation(), start.local().rotation() + sign * degrees);
            transformAroundPivot(
                    pivot, rotationMatrix, node, start, node.transform().withRotation(rotation));
        });
    }

    /** The factors apply along each entity's own axes, and to the distances from the pivot along the world's. */
    public void scale(Vec2 pivot, double x, double y) {
        forEachEntity((node, start) -> {
            Transform local = start.local();
            Transform scaled = node.transform()
                    .withScale(
                            Rounding.denoise(local.scaleX(), local.scaleX() * x),
                            Rounding.denoise(local.scaleY(), local.scaleY() * y));
            transformAroundPivot(pivot, new Matrix(x, 0, 0, y, 0, 0), node, start, scaled);
        });
    }

    private void transformAroundPivot(Vec2 pivot, Matrix matrix, EntityNode node, Start start, Transform changed) {
        if (starts.size() == 1) {
            gesture.write(node, changed);
        } else {
            moveTo(node, start, pivot.plus(matrix.apply(start.toWorld().origin().minus(pivot))), changed);
        }
    }

    /**
     * Uses the parent's current transform, so that the entity stays under the pointer while the game moves the parent.
     */
    private void moveTo(EntityNode node, Start start, Vec2 inWorld, Transform changed) {
        Vec2 local =
                editable.transforms().parentToWorld(node).applyInverse(inWorld).orElse(changed.position());
        gesture.write(
                node,
                changed.withPosition(
                        Rounding.denoise(start.local().x(), local.x()),
                        Rounding.denoise(start.local().y(), local.y())));
    }

    private void forEachEntity(BiConsumer<EntityNode, Start> change) {
        for (Start start : starts) {
            EntityNode node = editable.world().find(start.id());
            if (node != null) {
                change.accept(node, start);
                zeroVelocity(node, start);
            }
        }
    }

    /** In a running game a held body would gather speed, and shoot off when let go. In pause it keeps its velocity. */
    private void zeroVelocity(EntityNode node, Start start) {
        Body body = node.get(PhysicsFeature.BODY);
        if (body != null && body != start.body() && body.type() == Body.Type.DYNAMIC) {
            gesture.write(node, PhysicsFeature.BODY, body.withVelocity(0, 0).withSpin(0));
        }
        Mover mover = node.get(PhysicsFeature.MOVER);
        if (mover != null && mover != start.mover()) {
            gesture.write(node, PhysicsFeature.MOVER, mover.withVelocity(0, 0));
        }
    }
}
