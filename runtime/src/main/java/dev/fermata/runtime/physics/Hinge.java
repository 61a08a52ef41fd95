package dev.fermata.runtime.physics;

import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Matrix22;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** dyn4j's hinge, with a {@link JointDrive} if it needs one. */
final class Hinge extends RevoluteJoint<EntityBody> {
    private final @Nullable JointDrive drive;

    /** Sets local anchors directly. dyn4j's constructor takes a world anchor, which would be rounded differently in every step. */
    Hinge(EntityBody own, EntityBody other, Vector2 anchor, Vector2 end, @Nullable JointDrive drive) {
        super(own, other, new Vector2());
        localAnchor1.set(anchor);
        localAnchor2.set(end);
        this.drive = drive;
    }

    /** Maps an impulse at the pivot to the change of the ends' relative velocity. The arms lead from the centres of mass. */
    static Matrix22 inverseMass(EntityBody own, Vector2 r1, EntityBody other, Vector2 r2) {
        double linear = own.getMass().getInverseMass() + other.getMass().getInverseMass();
        double i1 = own.getMass().getInverseInertia();
        double i2 = other.getMass().getInverseInertia();
        double across = -i1 * r1.x * r1.y - i2 * r2.x * r2.y;
        return new Matrix22(
                linear + i1 * r1.y * r1.y + i2 * r2.y * r2.y,
                across,
                across,
                linear + i1 * r1.x * r1.x + i2 * r2.x * r2.x);
    }

    @Override
    public void initializeConstraints(TimeStep step, Settings settings) {
        super.initializeConstraints(step, settings);
        if (drive != null) {
            drive.warmStart();
        }
    }

    @Override
    public void solveVelocityConstraints(TimeStep step, Settings settings) {
        super.solveVelocityConstraints(step, settings);
        if (drive != null) {
            drive.solve(step.getDeltaTime());
        }
    }

    /**
     * dyn4j takes one entry of its matrix from the start of the step, which throws a small weight on a long arm about.
     * A plain hinge keeps that, since recordings depend on it.
     */
    @Override
    public boolean solvePositionConstraints(TimeStep step, Settings settings) {
        if (drive == null) {
            return super.solvePositionConstraints(step, settings);
        }
        Vector2 r1 = body1.getWorldCenter().to(getAnchor1());
        Vector2 r2 = body2.getWorldCenter().to(getAnchor2());
        Vector2 error = getAnchor1().to(getAnchor2());
        Vector2 impulse = inverseMass(body1, r1, body2, r2).solve(error);
        shift(body1, r1, impulse);
        shift(body2, r2, impulse.getNegative());
        return error.getMagnitude() <= settings.getLinearTolerance();
    }

    private static void shift(EntityBody body, Vector2 arm, Vector2 impulse) {
        if (body.isDynamic()) {
            body.translate(impulse.product(body.getMass().getInverseMass()));
            body.rotateAboutCenter(body.getMass().getInverseInertia() * arm.cross(impulse));
        }
    }
}
