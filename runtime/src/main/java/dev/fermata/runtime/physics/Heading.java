package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.ComponentType;

/**
 * The angle to which a tween is turning a kinematic body. Such a body spins about its entity's origin, and not about its centre
 * of mass, so that its position stays.
 */
public record Heading(double degrees) {
    public static final ComponentType<Heading> TYPE = ComponentType.state("heading", Heading.class, new Heading(0));
}
