/** Internal: makes a scene of a Tiled map. */
@NullMarked
package dev.fermata.runtime.interchange.tiled;

import org.jspecify.annotations.NullMarked;
