package dev.fermata.runtime.physics;

import dev.fermata.api.Vec2;
import java.util.Arrays;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/**
 * A piece as a mover sees it, in the world and in pixels: a point, a line or a convex polygon, grown by a radius.
 * Distances between these are exact. dyn4j iterates towards those of round shapes, and so a mover would creep.
 */
final class Hull {
    /**
     * How far apart two hulls are.
     *
     * @param distance negative where they overlap
     * @param normal points out of the obstacle
     * @param point on the obstacle
     */
    record Gap(Hull obstacle, double distance, Vec2 normal, Vec2 point) {}

    /** Nearer corners than this many pixels give no direction. */
    private static final double TINY = 1e-6;

    final Piece piece;

    /** They run clockwise on the screen. */
    private final Vec2[] corners;

    private final double radius;

    /** The outward normal of the side after each corner. */
    private final Vec2[] normals;

    /** Takes a skin of this many pixels off the piece. */
    Hull(Piece piece, double skin) {
        this.piece = piece;
        Vector2[] own;
        if (piece.shape instanceof Wound wound) {
            own = skin == 0 ? wound.getVertices() : shrunk(wound, skin / Metres.PIXELS);
            radius = 0;
        } else if (piece.shape instanceof Capsule capsule) {
            own = capsule.getFoci(new org.dyn4j.geometry.Transform());
            radius = Math.max(0, capsule.getCapRadius() * Metres.PIXELS - skin);
        } else {
            own = new Vector2[] {piece.shape.getCenter()};
            radius = Math.max(0, piece.shape.getRadius() * Metres.PIXELS - skin);
        }
        corners = new Vec2[own.length];
        Arrays.setAll(corners, i -> Metres.toPixels(piece.pose().getTransformed(own[i])));
        normals = new Vec2[own.length == 1 ? 0 : own.length];
        Arrays.setAll(normals, i -> {
            Vec2 side = next(i).minus(corners[i]).normalized();
            return new Vec2(side.y(), -side.x());
        });
    }

    /** How far it reaches along a direction of length 1. */
    double reach(Vec2 direction) {
        double most = Double.NEGATIVE_INFINITY;
        for (Vec2 corner : corners) {
            most = Math.max(most, corner.dot(direction));
        }
        return most + radius;
    }

    /** Whether this is an outline's edge, and the other hull's middle is on its inner side when moved by the offset. */
    boolean facesAwayFrom(Hull other, Vec2 offset) {
        return piece.shape instanceof Link
                && other.middle().plus(offset).minus(corners[0]).dot(normals[0]) < -TINY;
    }

    /** Whether a point is a corner of a side whose normal is within the angle with this cosine from a direction. */
    boolean isCornerOfSideFacing(Vec2 point, Vec2 direction, double cosine) {
        int sides = piece.shape instanceof Link ? 1 : normals.length;
        for (int i = 0; i < sides; i++) {
            if (normals[i].dot(direction) >= cosine
                    && Math.min(point.distanceTo(corners[i]), point.distanceTo(next(i))) < TINY) {
                return true;
            }
        }
        return false;
    }

    /** The gap to an obstacle, with this hull moved by an offset. */
    Gap gap(Vec2 offset, Hull obstacle) {
        double widest = Double.NEGATIVE_INFINITY;
        Vec2 axis = new Vec2(0, -1);
        for (int i = 0; i < normals.length + obstacle.normals.length; i++) {
            Vec2 normal =
                    i < obstacle.normals.length ? obstacle.normals[i] : normals[i - obstacle.normals.length].times(-1);
            double apart = offset.dot(normal) - reach(normal.times(-1)) - obstacle.reach(normal);
            if (apart > widest) {
                widest = apart;
                axis = normal;
            }
        }
        Gap nearest = nearest(offset, obstacle);
        // Two lines in a row, or a point in line with one, have no side between them although they are apart.
        boolean coresApart =
                widest + radius + obstacle.radius > (Math.max(corners.length, obstacle.corners.length) < 3 ? -TINY : 0)
                        || widest == Double.NEGATIVE_INFINITY;
        if (coresApart && nearest.distance() + radius + obstacle.radius > TINY) {
            // Where a side is nearest, its own normal has no rounding error.
            return nearest.distance() - widest < 1e-9 ? new Gap(obstacle, widest, axis, nearest.point()) : nearest;
        }
        return new Gap(
                obstacle,
                Math.max(widest, -reach(axis.times(-1)) + offset.dot(axis) - obstacle.reach(axis)),
                axis,
                nearest.point());
    }

    /** The gap between the nearest points of the two outlines. */
    private Gap nearest(Vec2 offset, Hull obstacle) {
        double least = Double.POSITIVE_INFINITY;
        Vec2 from = Vec2.ZERO;
        Vec2 to = Vec2.ZERO;
        for (int i = 0; i < corners.length; i++) {
            Vec2 own = corners[i].plus(offset);
            Vec2 ownNext = next(i).plus(offset);
            for (int j = 0; j < obstacle.corners.length; j++) {
                Vec2 theirs = obstacle.corners[j];
                Vec2 onTheirs = nearestOn(theirs, obstacle.next(j), own);
                if (squaredDistance(own, onTheirs) < least) {
                    least = squaredDistance(own, onTheirs);
                    from = onTheirs;
                    to = own;
                }
                Vec2 onOwn = nearestOn(own, ownNext, theirs);
                if (squaredDistance(onOwn, theirs) < least) {
                    least = squaredDistance(onOwn, theirs);
                    from = theirs;
                    to = onOwn;
                }
            }
        }
        Vec2 normal = to.minus(from).normalized();
        return new Gap(
                obstacle,
                Math.sqrt(least) - radius - obstacle.radius,
                normal,
                from.plus(normal.times(obstacle.radius)));
    }

    private Vec2 next(int corner) {
        return corners[corner + 1 == corners.length ? 0 : corner + 1];
    }

    private Vec2 middle() {
        return Metres.toPixels(piece.pose().getTransformed(piece.shape.getCenter()));
    }

    private static double squaredDistance(Vec2 a, Vec2 b) {
        return (a.x() - b.x()) * (a.x() - b.x()) + (a.y() - b.y()) * (a.y() - b.y());
    }

    private static Vec2 nearestOn(Vec2 from, Vec2 to, Vec2 point) {
        Vec2 side = to.minus(from);
        double along = point.minus(from).dot(side);
        return along <= 0 ? from : along >= side.dot(side) ? to : from.plus(side.times(along / side.dot(side)));
    }

    /** Moves each side inwards. A corner that is too sharp for that stays. */
    private static Vector2[] shrunk(Wound polygon, double skin) {
        Vector2[] normals = polygon.getNormals();
        Vector2[] corners = new Vector2[normals.length];
        Arrays.setAll(corners, i -> {
            Vector2 before = normals[(i + normals.length - 1) % normals.length];
            double blunt = 1 + before.dot(normals[i]);
            return polygon.getVertices()[i].difference(
                    before.sum(normals[i]).multiply(blunt < 0.05 ? 0 : skin / blunt));
        });
        return corners;
    }
}
