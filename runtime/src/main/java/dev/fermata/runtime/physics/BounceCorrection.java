package dev.fermata.runtime.physics;

import java.util.List;
import java.util.function.Supplier;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Vector2;

/**
 * Corrects dyn4j's bounces. It adds a step's gravity first, so that a ball would gain height. It also drops every slow
 * bounce, which is needed only where the bodies are pressed together and must come to rest.
 */
final class BounceCorrection extends SequentialImpulses<EntityBody> {
    /** Metres a second. Bodies that meet faster than this always bounce. It is dyn4j's own figure. */
    private static final double ALWAYS_FROM = 1;

    /** A bounce is dropped if gravity would take its speed away within this many seconds. */
    private static final double SHORTEST_RISE = 1.0 / 30;

    private final Supplier<Vector2> gravity;

    BounceCorrection(Supplier<Vector2> gravity) {
        this.gravity = gravity;
    }

    @Override
    public void initialize(List<ContactConstraint<EntityBody>> constraints, TimeStep step, Settings settings) {
        super.initialize(constraints, step, settings);
        for (ContactConstraint<EntityBody> constraint : constraints) {
            if (constraint.getRestitution() > 0) {
                double unearned = constraint.getRestitution()
                        * step.getDeltaTime()
                        * gravity.get().dot(constraint.getNormal())
                        * (weight(constraint.getBody2()) - weight(constraint.getBody1()));
                for (SolvedContact point : constraint.getContacts()) {
                    double speed = (double) Dyn4jInternals.BOUNCE_SPEED.get(point);
                    boolean bounces = speed > constraint.getRestitution() * slowestBounce(constraint, point);
                    Dyn4jInternals.BOUNCE_SPEED.set(point, bounces ? Math.max(0, speed - unearned) : 0);
                }
            }
        }
    }

    /** A point that starts the step with an impulse was pressed in the step before. */
    private double slowestBounce(ContactConstraint<EntityBody> constraint, SolvedContact point) {
        double down = gravity.get().dot(constraint.getNormal());
        double pressing = Math.max(-down * weight(constraint.getBody1()), down * weight(constraint.getBody2()));
        return point.getNormalImpulse() > 0
                ? ALWAYS_FROM
                : Math.min(ALWAYS_FROM, Math.max(0, pressing) * SHORTEST_RISE);
    }

    private static double weight(EntityBody rigid) {
        return rigid.isDynamic() ? rigid.getGravityScale() : 0;
    }
}
