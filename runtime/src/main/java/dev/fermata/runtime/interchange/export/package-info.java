/** Internal: makes a Tiled map of a scene. */
@NullMarked
package dev.fermata.runtime.interchange.export;

import org.jspecify.annotations.NullMarked;
