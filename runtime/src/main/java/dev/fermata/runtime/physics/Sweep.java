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
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/** Finds what a quick body met between the start and the end of a step. */
final class Sweep {
    /**
     * Metres. A shape is swept without a skin this thick. So it glides over the joints of the floor it rests on, and
     * where it is stopped it overlaps a little, which makes sure that the next step finds the contact.
     */
    private static final double SKIN = 0.4 / Metres.PIXELS;

    /** The least share of its size that a tiny shape keeps. */
    private static final double LEAST_CORE = 0.5;

    private Sweep() {}

    /** Takes the body back to where it first hit one of the obstacles. */
    static void stop(EntityBody rigid, List<EntityBody> obstacles, Vector2 gravity, double seconds) {
        Convex core = core(rigid.shape());
        double share = 1;
        EntityBody first = null;
        for (EntityBody other : obstacles) {
            Optional<TimeOfImpact> impact = impact(core, rigid, other, share, seconds);
            if (impact.isPresent() && impact.get().getTime() < share) {
                share = impact.get().getTime();
                first = other;
            }
        }
        if (first != null) {
            cutShort(rigid, share, gravity, seconds);
            if (first.isKinematic()) {
                carry(rigid, first, share);
            } else if (first.isDynamic() && !first.isAtRest()) {
                cutShort(first, share, gravity, seconds);
            }
        }
    }

    /** Two colliders that each move less than half their thickness can't pass through each other. */
    static boolean maySkipSensor(EntityBody rigid, double seconds) {
        if ((!rigid.moves() && rigid.carrier == null) || rigid.getFixtureCount() == 0) {
            return false;
        }
        double travel = rigid.getChangeInPosition().getMagnitude()
                + Math.abs(turn(rigid, seconds)) * rigid.shape().getRadius(new Vector2());
        return travel > (rigid.isBullet() ? 0 : rigid.thickness / 2);
    }

    /** Where the two first overlapped in the step, if they did. Neither is moved. */
    static Optional<Overlap> crossing(EntityBody rigid, EntityBody other, double seconds) {
        Convex core = core(rigid.shape());
        Separation gap = new Separation();
        boolean apart = new Gjk()
                .distance(core, rigid.getPreviousTransform(), other.shape(), other.getPreviousTransform(), gap);
        if (!apart || gap.getDistance() < ConservativeAdvancement.DEFAULT_DISTANCE_EPSILON) {
            return Optional.of(crossingAt(0, rigid, other, new Separation()));
        }
        // A search that runs out of passes reports a hit too, however far apart the two are.
        return impact(core, rigid, other, 1, seconds)
                .filter(impact -> impact.getSeparation().getDistance() < SKIN)
                .map(impact -> crossingAt(impact.getTime(), rigid, other, impact.getSeparation()));
    }

    /** How far the body has moved in the step, as seen from the other. */
    static Vector2 approach(EntityBody rigid, EntityBody other) {
        return rigid.getChangeInPosition().subtract(other.getChangeInPosition());
    }

    /** Shapes that overlap have no nearest points, so the body's centre and its direction stand in. */
    private static Overlap crossingAt(double share, EntityBody rigid, EntityBody other, Separation gap) {
        return gap.getNormal().isZero()
                ? new Overlap(
                        rigid,
                        other,
                        share,
                        poseAt(rigid, share).getTransformed(rigid.shape().getCenter()),
                        approach(rigid, other).negate().getNormalized())
                : new Overlap(
                        rigid, other, share, gap.getPoint2(), gap.getNormal().getNegative());
    }

    private static Optional<TimeOfImpact> impact(
            Convex core, EntityBody rigid, EntityBody other, double until, double seconds) {
        TimeOfImpact impact = new TimeOfImpact();
        boolean hits = new ConservativeAdvancement()
                .getTimeOfImpact(
                        core,
                        rigid.getPreviousTransform(),
                        rigid.getChangeInPosition(),
                        turn(rigid, seconds),
                        other.shape(),
                        other.getPreviousTransform(),
                        other.getChangeInPosition(),
                        turn(other, seconds),
                        0,
                        until,
                        impact);
        return hits ? Optional.of(impact) : Optional.empty();
    }

    /** A kinematic obstacle finishes its step. The body goes along with it, so that they still touch at the end. */
    private static void carry(EntityBody rigid, EntityBody obstacle, double share) {
        Vector2 center = rigid.getWorldCenter();
        Vector2 onObstacle = poseAt(obstacle, share).getInverseTransformed(center);
        rigid.translate(center.to(obstacle.getWorldPoint(onObstacle)));
    }

    /** Radians in this step. A collider without a body is turned by its parent, and may have no spin of its own. */
    private static double turn(EntityBody rigid, double seconds) {
        return rigid.carrier == null
                ? rigid.getAngularVelocity() * seconds
                : rigid.getPreviousTransform()
                        .getRotation()
                        .getRotationBetween(rigid.getTransform().getRotation())
                        .toRadians();
    }

    private static Transform poseAt(EntityBody rigid, double share) {
        return rigid.getPreviousTransform().lerped(rigid.getTransform(), share);
    }

    /** It loses the speed of the fall that it hasn't made, or each bounce would end higher than the last. */
    private static void cutShort(EntityBody rigid, double share, Vector2 gravity, double seconds) {
        rigid.getPreviousTransform().lerp(rigid.getTransform(), share, rigid.getTransform());
        rigid.getLinearVelocity().subtract(gravity.product(rigid.getGravityScale() * (1 - share) * seconds));
    }

    private static Convex core(Convex shape) {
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
