/** Ways to move an entity besides a rigid body. */
@NullMarked
package dev.fermata.api.physics;

import org.jspecify.annotations.NullMarked;
