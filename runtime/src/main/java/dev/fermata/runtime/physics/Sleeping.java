package dev.fermata.runtime.physics;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.stream.DoubleStream;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.Vector2;

/** Decides whether a slow body may fall asleep, and what wakes it. */
final class Sleeping {
    /** A damped body may fall asleep once it has at most this far to go, in metres or radians. */
    private static final double REMAINING_TRAVEL = 0.01 / Metres.PIXELS;

    /** A speed below this, in metres or radians a second, is the solver's rounding error. */
    private static final double NOISE = 1e-4 / Metres.PIXELS;

    private Sleeping() {}

    /** Whether a body moves, however slowly, and neither damping nor friction under its weight is about to stop it. */
    static boolean isCoasting(EntityBody body, boolean hasWeight) {
        double speed = Math.max(body.getLinearVelocity().getMagnitude(), Math.abs(body.getAngularVelocity()));
        return speed > Math.max(NOISE, body.getLinearDamping() * REMAINING_TRAVEL)
                && !(hasWeight
                        && body.pieces.stream()
                                .flatMap(piece -> piece.contacts.stream())
                                .anyMatch(contact -> hasFriction(contact.constraint)));
    }

    /** A hash of the values whose change wakes a body. It is never 0, which {@link SleepTimer} has for one that is awake. */
    static long hash(EntityBody body, World world, TransformSystem transforms) {
        EntityNode node = body.node;
        Vec2 position = transforms.toWorld(node).origin();
        Vec2 gravity = world.global(Components.SETTINGS).gravity();
        long hash = DoubleStream.of(position.x(), position.y(), transforms.rotation(node), gravity.x(), gravity.y())
                .mapToLong(Double::doubleToLongBits)
                .reduce(0, Hashes::of);
        if (body.pieces.size() > 1) {
            // A part that is added or moved may tip the body over, without touching anything.
            Vector2 center = body.getLocalCenter();
            hash = Hashes.of(hash, Double.doubleToLongBits(center.x + Math.PI * center.y));
        }
        return Hashes.of(hash, Hashes.of(PhysicsFeature.BODY.toValue(node.getOrInitial(PhysicsFeature.BODY)))) | 1;
    }

    private static boolean hasFriction(ContactConstraint<EntityBody> contact) {
        return contact.isEnabled() && !contact.isSensor() && contact.getFriction() > 0;
    }
}
