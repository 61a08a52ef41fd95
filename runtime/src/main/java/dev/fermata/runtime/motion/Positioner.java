package dev.fermata.runtime.motion;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Body;
import dev.fermata.api.Vec2;
import dev.fermata.api.physics.Mover;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings entities to positions. A kinematic body gets the velocity that takes it there in this frame's physics, so that
 * it pushes and carries other bodies. Positions are relative to the parent.
 */
final class Positioner {
    /** Where a kinematic body has been sent. It marks the bodies to stop once nothing sends them any more. */
    public record Destination(double x, double y) {
        Vec2 point() {
            return new Vec2(x, y);
        }
    }

    static final ComponentType<Destination> DESTINATION =
            ComponentType.state("destination", Destination.class, new Destination(0, 0));

    /** A difference of up to this many pixels comes from the solver's rounding. */
    static final double TOLERANCE = 1e-6;

    private final World world;
    private final TransformSystem transforms;
    private final PauseModes pauseModes;

    /** The bodies that have been sent in this frame. */
    private final Set<EntityNode> sent = new HashSet<>();

    /** Null outside the motion system's update. */
    private @Nullable Frame frame;

    Positioner(World world, TransformSystem transforms, PauseModes pauseModes) {
        this.world = world;
        this.transforms = transforms;
        this.pauseModes = pauseModes;
    }

    /** Whether gravity and collisions move the entity too, whatever is done here. */
    static boolean isFree(EntityNode entity) {
        return entity.has(PhysicsFeature.MOVER) || hasBody(entity, Body.Type.DYNAMIC);
    }

    static boolean hasBody(EntityNode entity, Body.Type type) {
        Body body = entity.get(PhysicsFeature.BODY);
        return body != null && body.type() == type && !entity.has(PhysicsFeature.MOVER);
    }

    /** Takes the solver's rounding out of the last frame's moves. */
    void begin(Frame running) {
        frame = running;
        sent.clear();
        for (EntityNode entity : world.with(DESTINATION)) {
            Vec2 wanted = entity.getOrInitial(DESTINATION).point();
            if (wanted.distanceTo(entity.transform().position()) <= TOLERANCE) {
                place(entity, wanted);
            }
        }
    }

    /** Where the entity will be after this frame's physics, as far as it has been sent. */
    Vec2 positionOf(EntityNode entity) {
        return sent.contains(entity)
                ? entity.getOrInitial(DESTINATION).point()
                : entity.transform().position();
    }

    /** Puts the entity there at once, unless it is there but for rounding. */
    void jump(EntityNode entity, Vec2 to) {
        if (to.distanceTo(entity.transform().position()) > TOLERANCE) {
            place(entity, to);
        }
    }

    void send(EntityNode entity, Vec2 to) {
        if (frame != null && hasBody(entity, Body.Type.KINEMATIC) && pauseModes.deltaFor(entity, frame) > 0) {
            sent.add(entity);
            if (!new Destination(to.x(), to.y()).equals(entity.get(DESTINATION))) {
                world.set(entity, DESTINATION, new Destination(to.x(), to.y()));
            }
            return;
        }
        place(entity, to);
        if (sent.remove(entity) || isFree(entity)) {
            // A free entity would otherwise gather speed from gravity for as long as it is held.
            setVelocity(entity, Vec2.ZERO);
        }
    }

    /** Sets the velocities. A body that the game's pause holds keeps its own. */
    void end() {
        Frame running = requireNonNull(frame);
        frame = null;
        for (EntityNode entity : world.with(DESTINATION)) {
            if (sent.contains(entity)) {
                Matrix toWorld = transforms.parentToWorld(entity);
                Vec2 way = toWorld.apply(positionOf(entity))
                        .minus(toWorld.apply(entity.transform().position()));
                setVelocity(entity, way.times(1 / running.deltaTime()));
            } else if (pauseModes.deltaFor(entity, running) > 0) {
                world.put(entity, DESTINATION, null);
                setVelocity(entity, Vec2.ZERO);
            }
        }
    }

    private void place(EntityNode entity, Vec2 at) {
        world.setTransform(entity, at.x(), at.y(), entity.rotation(), entity.scaleX(), entity.scaleY());
    }

    private void setVelocity(EntityNode entity, Vec2 velocity) {
        Body body = entity.get(PhysicsFeature.BODY);
        Mover mover = entity.get(PhysicsFeature.MOVER);
        if (mover != null) {
            if (!mover.velocity().equals(velocity)) {
                world.set(entity, PhysicsFeature.MOVER, mover.withVelocity(velocity.x(), velocity.y()));
            }
        } else if (body != null
                && Double.isFinite(velocity.length())
                && !body.velocity().equals(velocity)) {
            world.set(entity, PhysicsFeature.BODY, body.withVelocity(velocity.x(), velocity.y()));
        }
    }
}
