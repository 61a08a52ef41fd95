package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.ComponentType;

/**
 * The geometry that a joint fixed when it first ran, and the impulses that its next step starts from. Lengths are in metres.
 *
 * @param made a hash of the joint's kind, ends and length; editing those resets the state
 * @param x the other end, in the other body's space
 */
public record JointState(
        long made,
        double x,
        double y,
        double length,
        double impulseX,
        double impulseY,
        double springImpulse,
        double motorImpulse,
        double minImpulse,
        double maxImpulse) {
    static final ComponentType<JointState> TYPE =
            ComponentType.state("tie", JointState.class, new JointState(0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
}
