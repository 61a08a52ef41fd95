package dev.fermata.runtime.edit;

import dev.fermata.api.Body;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Moves, turns or scales entities in world terms, always from where they were when it began. Each call replaces the
 * one before, which is what a drag needs.
 */
public final class TransformEdit {
    /** An entity as it was. The node is looked up anew each time, since the game may destroy it meanwhile. */
    private record Start(
            String id,
            Transform local,
            Matrix toWorld,
            @Nullable Body body) {}

    private final EditableWorld stage;
    private final Gesture gesture;
    private final List<Start> starts;

    /** Only the topmost of the entities are changed; the others follow as their descendants. */
    public TransformEdit(EditableWorld stage, Gesture gesture, Collection<EntityNode> entities) {
        this.stage = stage;
        this.gesture = gesture;
        starts = stage.topmost(entities).stream()
                .map(node -> new Start(
                        node.id(), node.transform(), stage.transforms().toWorld(node), node.get(Components.BODY)))
                .toList();
    }

    public void move(Vec2 offset) {
        each((node, start) -> place(node, start, start.toWorld().origin().plus(offset), node.transform()));
    }

    /** Degrees clockwise as seen on screen, also under a mirrored parent. */
    public void rotate(Vec2 pivot, double degrees) {
        Matrix turn = Matrix.of(Transform.IDENTITY.withRotation(degrees));
        each((node, start) -> {
            double sign = stage.transforms().parentToWorld(node).isMirrored() ? -1 : 1;
            double rotation =
                    Rounding.like(start.local().rotation(), start.local().rotation() + sign * degrees);
            around(pivot, turn, node, start, node.transform().withRotation(rotation));
        });
    }

    /** The factors apply along each entity's own axes, and to the distances from the pivot along the world's. */
    public void scale(Vec2 pivot, double x, double y) {
        each((node, start) -> {
            Transform local = start.local();
            Transform scaled = node.transform()
                    .withScale(
                            Rounding.like(local.scaleX(), local.scaleX() * x),
                            Rounding.like(local.scaleY(), local.scaleY() * y));
            around(pivot, new Matrix(x, 0, 0, y, 0, 0), node, start, scaled);
        });
    }

    private void around(Vec2 pivot, Matrix map, EntityNode node, Start start, Transform changed) {
        if (starts.size() == 1) {
            gesture.write(node, changed);
        } else {
            place(node, start, pivot.plus(map.apply(start.toWorld().origin().minus(pivot))), changed);
        }
    }

    /** Goes by the parent as it is now, so that the entity stays under the pointer while the game moves the parent. */
    private void place(EntityNode node, Start start, Vec2 inWorld, Transform changed) {
        Vec2 local = stage.transforms().parentToWorld(node).undo(inWorld).orElse(changed.position());
        gesture.write(
                node,
                changed.withPosition(
                        Rounding.like(start.local().x(), local.x()),
                        Rounding.like(start.local().y(), local.y())));
    }

    private void each(BiConsumer<EntityNode, Start> change) {
        for (Start start : starts) {
            EntityNode node = stage.world().find(start.id());
            if (node != null) {
                change.accept(node, start);
                holdStill(node, start);
            }
        }
    }

    /** In a running game a held body would gather speed, and shoot off when let go. In pause it keeps its velocity. */
    private void holdStill(EntityNode node, Start start) {
        Body body = node.get(Components.BODY);
        if (body != null && body != start.body() && body.type() == Body.Type.DYNAMIC) {
            gesture.write(node, Components.BODY, body.withVelocity(0, 0).withSpin(0));
        }
    }
}
