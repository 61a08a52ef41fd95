package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.WorldCollisionData;

/**
 * Makes separate colliders that lie flush act as one surface. A body sinks a little into what it slides on, and so
 * meets the side of the next collider. That contact is dropped if the collider lies wholly behind the surface, since
 * the surface keeps the body out of it anyway. The result depends on no order.
 */
final class Seams {
    /**
     * A collider that sticks out by at most this many metres counts as flush. A resting body sinks in further than
     * this.
     */
    private static final double FLUSH = 0.1 / Metres.PIXELS;

    /** The cosine of the angle within which two contacts push the same way: a quarter of a degree. */
    private static final double PARALLEL = 0.99999;

    /** A dynamic body's contact with an obstacle. The normal points out of the obstacle. */
    private record Surface(WorldCollisionData<EntityBody> pair, EntityBody obstacle, Vector2 normal) {
        /** Where each lies behind the other, as at a ridge, the deeper contact counts. */
        boolean hides(Surface other) {
            // The edges of one tile layer know their neighbours already.
            return obstacle.node != other.obstacle.node
                    && normal.dot(other.normal) < PARALLEL
                    && isBehind(other.obstacle, obstacle, normal)
                    && (!isBehind(obstacle, other.obstacle, other.normal) || depth() > other.depth());
        }

        private double depth() {
            return pair.getPenetration().getDepth();
        }
    }

    private Seams() {}

    /** Whether a dynamic body touches a solid static or kinematic one. */
    static boolean touchesObstacle(WorldCollisionData<EntityBody> pair) {
        return pair.isManifoldCollision()
                && isObstacle(pair.getBody1()) != isObstacle(pair.getBody2())
                && pair.getBody1().isSolid()
                && pair.getBody2().isSolid();
    }

    /** Resets the pairs that only touch at a seam, given all that touch an obstacle. */
    static void resetHidden(
            Collection<WorldCollisionData<EntityBody>> pairs, Predicate<WorldCollisionData<EntityBody>> passing) {
        Map<EntityBody, List<Surface>> byBody = new HashMap<>();
        for (WorldCollisionData<EntityBody> pair : pairs) {
            Vector2 normal = pair.getManifold().getNormal();
            boolean first = isObstacle(pair.getBody1());
            byBody.computeIfAbsent(first ? pair.getBody2() : pair.getBody1(), unused -> new ArrayList<>())
                    .add(new Surface(pair, first ? pair.getBody1() : pair.getBody2(), normal.product(first ? -1 : 1)));
        }
        for (List<Surface> surfaces : byBody.values()) {
            if (pushDifferentWays(surfaces)) {
                hidden(surfaces, passing).forEach(surface -> surface.pair().reset());
            }
        }
    }

    /** Whether a body that slides on a surface can't reach the obstacle, because it lies behind that surface. */
    static boolean isShielded(EntityBody body, EntityBody obstacle) {
        return isObstacle(obstacle)
                && body.contacts.stream().anyMatch(contact -> {
                    EntityBody surface = contact.getBody1() == body ? contact.getBody2() : contact.getBody1();
                    Vector2 normal = contact.getNormal().product(contact.getBody1() == body ? 1 : -1);
                    return contact.isEnabled()
                            && !contact.isSensor()
                            && isObstacle(surface)
                            && surface.node != obstacle.node
                            && isBehind(obstacle, surface, normal);
                });
    }

    private static boolean pushDifferentWays(List<Surface> surfaces) {
        for (Surface surface : surfaces) {
            if (!surface.normal().equals(surfaces.get(0).normal())) {
                return true;
            }
        }
        return false;
    }

    /** Only a contact that is kept, and isn't passing through a one-way, hides another. */
    private static List<Surface> hidden(List<Surface> surfaces, Predicate<WorldCollisionData<EntityBody>> passing) {
        List<Surface> outer = surfaces.stream()
                .filter(surface -> surfaces.stream().noneMatch(other -> other.hides(surface)))
                .filter(surface -> !passing.test(surface.pair()))
                .toList();
        return surfaces.stream()
                .filter(surface -> outer.stream().anyMatch(other -> other.hides(surface)))
                .toList();
    }

    private static boolean isObstacle(EntityBody body) {
        return body.body.type() != Body.Type.DYNAMIC;
    }

    private static boolean isBehind(EntityBody obstacle, EntityBody surface, Vector2 normal) {
        return reach(obstacle, normal) <= reach(surface, normal) + FLUSH;
    }

    private static double reach(EntityBody body, Vector2 direction) {
        return body.shape().project(direction, body.getTransform()).getMax();
    }
}
