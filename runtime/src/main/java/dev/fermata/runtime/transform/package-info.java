/** Internal: where entities are in the world, with all their parents applied. Pixels, and degrees clockwise. */
@NullMarked
package dev.fermata.runtime.transform;

import org.jspecify.annotations.NullMarked;
