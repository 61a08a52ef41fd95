package dev.fermata.runtime.physics;

import dev.fermata.api.Joint;
import org.dyn4j.geometry.Vector2;

/**
 * Solves the spring, the motor and the limits of a joint. They act on its one coordinate: a hinge's angle in radians,
 * or a rod's length in metres. dyn4j's hinge has no spring and its rod no motor, and neither counts whole turns.
 */
final class JointDrive {
    /** The share of an overshot limit that one step takes back. */
    private static final double CORRECTION = 0.2;

    private final Joint joint;
    private final EntityBody own;
    private final EntityBody other;

    /** The coordinate's units for each of the component's. */
    private final double unit;

    private final double rest;
    private final double position;

    /** The coordinate's speed is the sum of the bodies' speeds, weighted by these. */
    private final Vector2 linear;

    private final double ownArm;
    private final double otherArm;

    /** The mass or inertia that an impulse along the coordinate meets; 0 if it can't move. */
    private final double mass;

    private double springImpulse;
    private double motorImpulse;
    private double minImpulse;
    private double maxImpulse;

    /** The two ends are in the world, and the angle is in degrees. */
    JointDrive(
            Joint joint,
            EntityBody own,
            Vector2 ownEnd,
            EntityBody other,
            Vector2 otherEnd,
            double angle,
            double length) {
        this.joint = joint;
        this.own = own;
        this.other = other;
        boolean hinge = joint.kind() == Joint.Kind.REVOLUTE;
        Vector2 r1 = own.getWorldCenter().to(ownEnd);
        Vector2 r2 = other.getWorldCenter().to(otherEnd);
        unit = hinge ? Math.toRadians(1) : 1 / Metres.PIXELS;
        rest = hinge ? joint.restAngle() * unit : length;
        position = hinge ? angle * unit : ownEnd.distance(otherEnd);
        linear = hinge
                ? reactionAtPivot(own, r1, other, r2)
                : otherEnd.to(ownEnd).getNormalized();
        ownArm = (hinge ? 1 : 0) + r1.cross(linear);
        otherArm = (hinge ? 1 : 0) + r2.cross(linear);
        double inverse =
                (own.getMass().getInverseMass() + other.getMass().getInverseMass()) * linear.getMagnitudeSquared()
                        + own.getMass().getInverseInertia() * ownArm * ownArm
                        + other.getMass().getInverseInertia() * otherArm * otherArm;
        mass = inverse > 1e-12 ? 1 / inverse : 0;
    }

    static boolean isNeededBy(Joint joint) {
        return joint.limited() || joint.motor() || joint.spring() > 0;
    }

    /** Takes up the impulses of the step before. */
    void restore(JointState state, double scale) {
        springImpulse = joint.spring() > 0 ? scale * state.springImpulse() : 0;
        motorImpulse = joint.motor() ? scale * state.motorImpulse() : 0;
        minImpulse = joint.limited() ? scale * state.minImpulse() : 0;
        maxImpulse = joint.limited() ? scale * state.maxImpulse() : 0;
    }

    /** Returns the state with this step's impulses. */
    JointState store(JointState state) {
        return new JointState(
                state.made(),
                state.x(),
                state.y(),
                state.length(),
                state.impulseX(),
                state.impulseY(),
                springImpulse,
                motorImpulse,
                minImpulse,
                maxImpulse);
    }

    void warmStart() {
        apply(springImpulse + motorImpulse + minImpulse - maxImpulse);
    }

    /** Makes one of the solver's passes over the velocities. */
    void solve(double seconds) {
        if (joint.spring() > 0) {
            // A soft constraint, which stays stable however stiff the spring is.
            double omega = 2 * Math.PI * joint.spring();
            double damper = 2 * joint.springDamping() + seconds * omega;
            double softness = 1 / (1 + seconds * omega * damper);
            double impulse =
                    -mass * (1 - softness) * (speed() + (position - rest) * omega / damper) - softness * springImpulse;
            springImpulse += apply(impulse);
        }
        if (joint.motor()) {
            double most = mass * joint.motorStrength() * unit * seconds;
            double wanted = motorImpulse + mass * (joint.motorSpeed() * unit - speed());
            motorImpulse += apply(Math.max(-most, Math.min(most, wanted)) - motorImpulse);
        }
        if (joint.limited()) {
            double aboveMin = position - Math.min(joint.min(), joint.max()) * unit;
            minImpulse += apply(Math.max(-minImpulse, -mass * (speed() + allowedSpeed(aboveMin, seconds))));
            double belowMax = Math.max(joint.min(), joint.max()) * unit - position;
            maxImpulse -= apply(-Math.max(-maxImpulse, mass * (speed() - allowedSpeed(belowMax, seconds))));
        }
    }

    /** How fast it may go towards a limit that is this far away. Beyond the limit it must come back. */
    private static double allowedSpeed(double room, double seconds) {
        return (room > 0 ? room : CORRECTION * room) / seconds;
    }

    private double speed() {
        return linear.dot(own.getLinearVelocity())
                - linear.dot(other.getLinearVelocity())
                + ownArm * own.getAngularVelocity()
                - otherArm * other.getAngularVelocity();
    }

    private double apply(double impulse) {
        apply(own, impulse, ownArm);
        apply(other, -impulse, otherArm);
        return impulse;
    }

    private void apply(EntityBody body, double impulse, double arm) {
        double speed = impulse * body.getMass().getInverseMass();
        body.getLinearVelocity().add(linear.x * speed, linear.y * speed);
        body.setAngularVelocity(
                body.getAngularVelocity() + impulse * arm * body.getMass().getInverseInertia());
    }

    /**
     * The impulse with which a hinge answers a turning impulse of 1. Applying both at once turns the bodies about the
     * pivot, so that a small weight on a long arm is as easy to solve as a wheel.
     */
    private static Vector2 reactionAtPivot(EntityBody own, Vector2 r1, EntityBody other, Vector2 r2) {
        double i1 = own.getMass().getInverseInertia();
        double i2 = other.getMass().getInverseInertia();
        return Hinge.inverseMass(own, r1, other, r2).solve(new Vector2(i1 * r1.y + i2 * r2.y, -i1 * r1.x - i2 * r2.x));
    }
}
