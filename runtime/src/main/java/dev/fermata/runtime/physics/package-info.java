/**
 * Internal: rigid bodies, on dyn4j, which no other package sees. Inside, lengths are in metres of 32 pixels and angles
 * in radians; y stays down.
 *
 * <p>A step is a function of the world's components alone, which is what makes rewinding exact. dyn4j's bodies are only
 * copies of the components, and are loaded from them again after every step. What the solver carries from step to step
 * (impulses and rest times) is kept in components too, and everything that dyn4j orders by hash is ordered by age.
 */
@NullMarked
package dev.fermata.runtime.physics;

import org.jspecify.annotations.NullMarked;
