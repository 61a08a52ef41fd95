package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dyn4j.geometry.Vector2;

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
    private record Surface(ContactPair pair, Piece obstacle, Vector2 normal) {
        /** Where each lies behind the other, as at a ridge, the deeper contact counts. */
        boolean hides(Surface other) {
            // The edges of one outline know their neighbours already.
            return obstacle.node != other.obstacle.node
                    && normal.dot(other.normal) < PARALLEL
                    && isBehind(other.obstacle, obstacle, normal)
                    && (!isBehind(obstacle, other.obstacle, other.normal) || depth() > other.depth());
        }

        private double depth() {
            return pair.penetration.getDepth();
        }
    }

    private Seams() {}

    /** Whether a dynamic body touches a solid static or kinematic one. */
    static boolean touchesObstacle(ContactPair pair) {
        return pair.touching
                && isObstacle(pair.first) != isObstacle(pair.second)
                && pair.first.isSolid()
                && pair.second.isSolid();
    }

    /** Resets the pairs that only touch at a seam, given all that touch an obstacle. */
    static void resetHidden(Collection<ContactPair> pairs, Predicate<ContactPair> passing) {
        if (areOnOneOutline(pairs)) {
            return;
        }
        Map<Piece, List<Surface>> byPiece = new HashMap<>();
        for (ContactPair pair : pairs) {
            Vector2 normal = pair.manifold.getNormal();
            boolean first = isObstacle(pair.first);
            byPiece.computeIfAbsent(first ? pair.second : pair.first, unused -> new ArrayList<>())
                    .add(new Surface(pair, first ? pair.first : pair.second, normal.product(first ? -1 : 1)));
        }
        for (List<Surface> surfaces : byPiece.values()) {
            if (pushDifferentWays(surfaces)) {
                hidden(surfaces, passing).forEach(surface -> surface.pair().reset());
            }
        }
    }

    /** Whether a body that slides on a surface can't reach the obstacle, because it lies behind that surface. */
    static boolean isShielded(Piece piece, Piece obstacle) {
        return isObstacle(obstacle)
                && piece.contacts.stream().anyMatch(contact -> {
                    Piece surface = contact.first == piece ? contact.second : contact.first;
                    Vector2 normal = contact.constraint.getNormal().product(contact.first == piece ? 1 : -1);
                    return contact.constraint.isEnabled()
                            && !contact.constraint.isSensor()
                            && isObstacle(surface)
                            && (surface.node != obstacle.node || !surface.body.isTileEdge())
                            && isBehind(obstacle, surface, normal);
                });
    }

    /** Nothing is hidden while all bodies touch the same obstacle, as on a level of tiles. */
    private static boolean areOnOneOutline(Collection<ContactPair> pairs) {
        EntityNode only = null;
        for (ContactPair pair : pairs) {
            EntityNode obstacle = (isObstacle(pair.first) ? pair.first : pair.second).node;
            if (only != null && only != obstacle) {
                return false;
            }
            only = obstacle;
        }
        return true;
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
    private static List<Surface> hidden(List<Surface> surfaces, Predicate<ContactPair> passing) {
        List<Surface> outer = surfaces.stream()
                .filter(surface -> surfaces.stream().noneMatch(other -> other.hides(surface)))
                .filter(surface -> !passing.test(surface.pair()))
                .toList();
        return surfaces.stream()
                .filter(surface -> outer.stream().anyMatch(other -> other.hides(surface)))
                .toList();
    }

    private static boolean isObstacle(Piece piece) {
        return piece.body.body.type() != Body.Type.DYNAMIC;
    }

    private static boolean isBehind(Piece obstacle, Piece surface, Vector2 normal) {
        return reach(obstacle, normal) <= reach(surface, normal) + FLUSH;
    }

    private static double reach(Piece piece, Vector2 direction) {
        return piece.shape.project(direction, piece.pose()).getMax();
    }
}
