/** Paths, the entities that follow them, and tweens. */
@NullMarked
package dev.fermata.api.motion;

import org.jspecify.annotations.NullMarked;
