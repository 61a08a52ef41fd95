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
 * Corrects two faults of dyn4j's bounces. dyn4j adds a step's gravity before the bounce, so a ball gains height. It
 * also drops every slow bounce, which is needed only where the bodies are pressed together and must come to rest.
 */
final class BounceCorrection extends SequentialImpulses<EntityBody> {
    /** Bodies that meet faster than this, in metres a second, always bounce. It is dyn4j's default. */
    private static final double ALWAYS_BOUNCE_SPEED = 1;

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
                double gainedFromGravity = constraint.getRestitution()
                        * step.getDeltaTime()
                        * gravity.get().dot(constraint.getNormal())
                        * (gravityScale(constraint.getBody2()) - gravityScale(constraint.getBody1()));
                for (SolvedContact point : constraint.getContacts()) {
                    double speed = (double) Dyn4jInternals.BOUNCE_SPEED.get(point);
                    boolean bounces = speed > constraint.getRestitution() * slowestBounce(constraint, point);
                    Dyn4jInternals.BOUNCE_SPEED.set(point, bounces ? Math.max(0, speed - gainedFromGravity) : 0);
                }
            }
        }
    }

    /** A point that starts the step with an impulse was pressed in the step before. */
    private double slowestBounce(ContactConstraint<EntityBody> constraint, SolvedContact point) {
        double down = gravity.get().dot(constraint.getNormal());
        double pressing =
                Math.max(-down * gravityScale(constraint.getBody1()), down * gravityScale(constraint.getBody2()));
        return point.getNormalImpulse() > 0
                ? ALWAYS_BOUNCE_SPEED
                : Math.min(ALWAYS_BOUNCE_SPEED, Math.max(0, pressing) * SHORTEST_RISE);
    }

    private static double gravityScale(EntityBody body) {
        return body.isDynamic() ? body.getGravityScale() : 0;
    }
}
