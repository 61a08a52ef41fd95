/**
 * Internal: entities, their components, and the journal of every change to them.
 *
 * <p>All simulation state is in a {@link dev.fermata.runtime.world.World}. What belongs to no entity, such as clocks
 * and input, is a component of the world's root.
 */
@NullMarked
package dev.fermata.runtime.world;

import org.jspecify.annotations.NullMarked;
