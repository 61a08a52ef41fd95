package dev.fermata.runtime.physics;

import java.util.Arrays;
import java.util.List;
import org.dyn4j.collision.continuous.ConservativeAdvancement;
import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;

/** Takes a quick body back to where it first hit something during a step. */
final class Sweep {
    /**
     * Metres. A shape is swept without a skin this thick. So it glides over the joints of the floor it rests on, and
     * where it is stopped it overlaps a little, which makes sure that the next step finds the contact.
     */
    private static final double SKIN = 0.4 / Metres.PIXELS;

    /** The least share of its size that a tiny shape keeps. */
    private static final double LEAST_CORE = 0.5;

    private Sweep() {}

    static void stop(Rigid rigid, List<Rigid> obstacles, Vector2 gravity, double seconds) {
        Convex core = core(rigid.getFixture(0).getShape());
        double share = 1;
        Rigid first = null;
        for (Rigid other : obstacles) {
            TimeOfImpact impact = new TimeOfImpact();
            boolean hits = new ConservativeAdvancement()
                    .getTimeOfImpact(
                            core,
                            rigid.getPreviousTransform(),
                            rigid.getChangeInPosition(),
                            rigid.getAngularVelocity() * seconds,
                            other.getFixture(0).getShape(),
                            other.getPreviousTransform(),
                            other.getChangeInPosition(),
                            other.getAngularVelocity() * seconds,
                            0,
                            share,
                            impact);
            if (hits && impact.getTime() < share) {
                share = impact.getTime();
                first = other;
            }
        }
        if (first != null) {
            cutShort(rigid, share, gravity, seconds);
            if (first.isDynamic() && !first.isAtRest()) {
                cutShort(first, share, gravity, seconds);
            }
        }
    }

    /** It loses the speed of the fall that it hasn't made, or each bounce would end higher than the last. */
    private static void cutShort(Rigid rigid, double share, Vector2 gravity, double seconds) {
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
