package dev.fermata.runtime.motion;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Body;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.physics.Heading;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns entities to angles. A kinematic body gets the spin that takes it there in this frame's physics, so that it pushes and
 * carries other bodies. Angles are relative to the parent.
 */
final class Rotator {
    /** A larger turn in one frame is a jump, since the solver limits a spin. */
    private static final double MAX_DEGREES = 45;

    /** A difference of up to this many degrees comes from the solver's rounding. */
    private static final double TOLERANCE = 1e-6;

    private final World world;
    private final TransformSystem transforms;
    private final PauseModes pauseModes;

    /** The bodies that have been turned in this frame. */
    private final Set<EntityNode> turned = new HashSet<>();

    /** Null outside the motion system's update. */
    private @Nullable Frame frame;

    Rotator(World world, TransformSystem transforms, PauseModes pauseModes) {
        this.world = world;
        this.transforms = transforms;
        this.pauseModes = pauseModes;
    }

    /** Takes the solver's rounding out of the last frame's turns. */
    void begin(Frame running) {
        frame = running;
        turned.clear();
        for (EntityNode entity : world.with(Heading.TYPE)) {
            double wanted = entity.getOrInitial(Heading.TYPE).degrees();
            if (Math.abs(wanted - entity.rotation()) <= TOLERANCE) {
                place(entity, wanted);
            }
        }
    }

    /** The entity's angle after this frame's physics, as far as it has been turned. */
    double rotationOf(EntityNode entity) {
        return turned.contains(entity) ? entity.getOrInitial(Heading.TYPE).degrees() : entity.rotation();
    }

    void turn(EntityNode entity, double to) {
        if (frame != null
                && Positioner.hasBody(entity, Body.Type.KINEMATIC)
                && pauseModes.deltaFor(entity, frame) > 0
                && Math.abs(to - entity.rotation()) <= MAX_DEGREES) {
            turned.add(entity);
            if (!new Heading(to).equals(entity.get(Heading.TYPE))) {
                world.set(entity, Heading.TYPE, new Heading(to));
            }
            double spin = (to - entity.rotation()) / frame.deltaTime();
            setSpin(entity, transforms.parentToWorld(entity).isMirrored() ? -spin : spin);
            return;
        }
        place(entity, to);
        if (turned.remove(entity)) {
            setSpin(entity, 0);
        }
    }

    /** Stops the bodies that nothing has turned. One that the game's pause holds keeps its spin. */
    void end() {
        Frame running = requireNonNull(frame);
        frame = null;
        for (EntityNode entity : world.with(Heading.TYPE)) {
            if (!turned.contains(entity) && pauseModes.deltaFor(entity, running) > 0) {
                world.put(entity, Heading.TYPE, null);
                setSpin(entity, 0);
            }
        }
    }

    private void place(EntityNode entity, double degrees) {
        if (degrees != entity.rotation()) {
            world.setTransform(entity, entity.x(), entity.y(), degrees, entity.scaleX(), entity.scaleY());
        }
    }

    private void setSpin(EntityNode entity, double spin) {
        Body body = entity.get(PhysicsFeature.BODY);
        if (body != null && Double.isFinite(spin) && body.spin() != spin) {
            world.set(entity, PhysicsFeature.BODY, body.withSpin(spin));
        }
    }
}
