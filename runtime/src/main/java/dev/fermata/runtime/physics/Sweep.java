package dev.fermata.runtime.physics;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dyn4j.collision.continuous.ConservativeAdvancement;
import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/** Continuous collision detection: finds what a fast body hit between the start and the end of a step. */
final class Sweep {
    /**
     * A shape is shrunk by this many metres for a sweep. It then glides over seams in the floor, and overlaps a little
     * where it is stopped, so the next step finds the contact.
     */
    private static final double SKIN = 0.4 / Metres.PIXELS;

    /** The least share of its size that a tiny shape keeps. */
    private static final double LEAST_CORE = 0.5;

    private Sweep() {}

    /** A piece of a fast body, and a piece that may be in its way. */
    record Candidate(Piece own, Piece other) {}

    /** Moves the body back to where it first hit one of the obstacles. */
    static void stop(EntityBody body, List<Candidate> obstacles, Vector2 gravity, double seconds) {
        double fraction = 1;
        EntityBody first = null;
        for (Candidate each : obstacles) {
            Optional<TimeOfImpact> impact = impact(each.own(), each.other(), fraction, seconds);
            if (impact.isPresent() && impact.get().getTime() < fraction) {
                fraction = impact.get().getTime();
                first = each.other().body;
            }
        }
        if (first != null) {
            cutShort(body, fraction, gravity, seconds);
            if (first.isKinematic()) {
                carry(body, first, fraction);
            } else if (first.isDynamic() && !first.isAtRest()) {
                cutShort(first, fraction, gravity, seconds);
            }
        }
    }

    /** Two colliders that each move less than half their thickness can't pass through each other. */
    static boolean maySkipSensor(EntityBody body, double seconds) {
        if ((!body.moves() && body.carrier == null && !body.isMover) || body.pieces.isEmpty()) {
            return false;
        }
        double travel = body.getChangeInPosition().getMagnitude() + Math.abs(turn(body, seconds)) * body.reach;
        return travel > (body.isBullet() ? 0 : body.thickness / 2);
    }

    /** Where the two first overlapped in the step, if they did. Neither is moved. */
    static Optional<Overlap> crossing(Piece own, Piece other, double seconds) {
        Separation gap = new Separation();
        boolean apart = new Gjk()
                .distance(
                        own.core(),
                        own.body.getPreviousTransform(),
                        other.shape,
                        other.body.getPreviousTransform(),
                        gap);
        if (!apart || gap.getDistance() < ConservativeAdvancement.DEFAULT_DISTANCE_EPSILON) {
            return Optional.of(crossingAt(0, own, other, new Separation()));
        }
        // A search that runs out of passes reports a hit too, however far apart the two are.
        return impact(own, other, 1, seconds)
                .filter(impact -> impact.getSeparation().getDistance() < SKIN)
                .map(impact -> crossingAt(impact.getTime(), own, other, impact.getSeparation()));
    }

    /** How far the body has moved in the step, as seen from the other. */
    static Vector2 approach(EntityBody body, EntityBody other) {
        return body.getChangeInPosition().subtract(other.getChangeInPosition());
    }

    /** Shapes that overlap have no nearest points, so the body's centre and its direction stand in. */
    private static Overlap crossingAt(double fraction, Piece own, Piece other, Separation gap) {
        return gap.getNormal().isZero()
                ? new Overlap(
                        own,
                        other,
                        fraction,
                        poseAt(own.body, fraction).getTransformed(own.shape.getCenter()),
                        approach(own.body, other.body).negate().getNormalized())
                : new Overlap(
                        own, other, fraction, gap.getPoint2(), gap.getNormal().getNegative());
    }

    private static Optional<TimeOfImpact> impact(Piece own, Piece obstacle, double until, double seconds) {
        EntityBody body = own.body;
        EntityBody other = obstacle.body;
        TimeOfImpact impact = new TimeOfImpact();
        boolean hits = new ConservativeAdvancement()
                .getTimeOfImpact(
                        own.core(),
                        body.getPreviousTransform(),
                        body.getChangeInPosition(),
                        turn(body, seconds),
                        obstacle.shape,
                        other.getPreviousTransform(),
                        other.getChangeInPosition(),
                        turn(other, seconds),
                        0,
                        until,
                        impact);
        return hits ? Optional.of(impact) : Optional.empty();
    }

    /** A kinematic obstacle finishes its step. The body goes along with it, so that they still touch at the end. */
    private static void carry(EntityBody body, EntityBody obstacle, double fraction) {
        Vector2 center = body.getWorldCenter();
        Vector2 onObstacle = poseAt(obstacle, fraction).getInverseTransformed(center);
        body.translate(center.to(obstacle.getWorldPoint(onObstacle)));
    }

    /**
     * Returns the rotation in this step, in radians. A collider without a body is turned by its parent, and may have no
     * spin of its own.
     */
    private static double turn(EntityBody body, double seconds) {
        return body.carrier == null
                ? body.getAngularVelocity() * seconds
                : body.getPreviousTransform()
                        .getRotation()
                        .getRotationBetween(body.getTransform().getRotation())
                        .toRadians();
    }

    private static Transform poseAt(EntityBody body, double fraction) {
        return body.getPreviousTransform().lerped(body.getTransform(), fraction);
    }

    /**
     * Also removes the speed that gravity added in the rest of the step, or each bounce would end higher than the last.
     */
    private static void cutShort(EntityBody body, double fraction, Vector2 gravity, double seconds) {
        body.getPreviousTransform().lerp(body.getTransform(), fraction, body.getTransform());
        body.getLinearVelocity().subtract(gravity.product(body.getGravityScale() * (1 - fraction) * seconds));
    }

    /** Returns the shape without its skin. */
    static Convex core(Convex shape) {
        if (shape instanceof Link) {
            return shape;
        }
        if (shape instanceof Polygon polygon) {
            return core(polygon);
        }
        Convex core;
        if (shape instanceof Capsule capsule) {
            double skin = capsule.getCapRadius() - shrunk(capsule.getCapRadius());
            core = new Capsule(capsule.getLength() - 2 * skin, 2 * (capsule.getCapRadius() - skin));
            core.rotate(capsule.getRotation());
        } else {
            core = new Circle(shrunk(shape.getRadius()));
        }
        core.translate(shape.getCenter());
        return core;
    }

    /** Shrinks along each axis by itself, so that a long plank keeps its length. */
    private static Convex core(Polygon polygon) {
        AABB box = polygon.createAABB();
        Vector2 center = polygon.getCenter();
        double across = shrunk(box.getWidth() / 2) / (box.getWidth() / 2);
        double down = shrunk(box.getHeight() / 2) / (box.getHeight() / 2);
        return new Polygon(Arrays.stream(polygon.getVertices())
                .map(corner -> center.sum((corner.x - center.x) * across, (corner.y - center.y) * down))
                .toArray(Vector2[]::new));
    }

    private static double shrunk(double radius) {
        return Math.max(radius - SKIN, radius * LEAST_CORE);
    }
}
