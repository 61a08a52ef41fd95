package dev.fermata.runtime.physics;

import java.util.List;
import java.util.function.Supplier;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;
import org.dyn4j.dynamics.contact.SolvedContact;
import org.dyn4j.geometry.Vector2;

/** dyn4j adds a step's gravity before it works out a bounce, so that a ball would gain height. This leaves it out. */
final class FairBounces extends SequentialImpulses<Rigid> {
    private final Supplier<Vector2> gravity;

    FairBounces(Supplier<Vector2> gravity) {
        this.gravity = gravity;
    }

    @Override
    public void initialize(List<ContactConstraint<Rigid>> constraints, TimeStep step, Settings settings) {
        super.initialize(constraints, step, settings);
        for (ContactConstraint<Rigid> constraint : constraints) {
            if (constraint.getRestitution() > 0) {
                double unearned = constraint.getRestitution()
                        * step.getDeltaTime()
                        * gravity.get().dot(constraint.getNormal())
                        * (weight(constraint.getBody2()) - weight(constraint.getBody1()));
                for (SolvedContact point : constraint.getContacts()) {
                    double speed = (double) Hidden.BOUNCE_SPEED.get(point);
                    Hidden.BOUNCE_SPEED.set(point, speed > 0 ? Math.max(0, speed - unearned) : 0);
                }
            }
        }
    }

    private static double weight(Rigid rigid) {
        return rigid.isDynamic() ? rigid.getGravityScale() : 0;
    }
}
