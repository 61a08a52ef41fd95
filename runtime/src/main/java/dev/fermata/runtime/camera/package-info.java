/** Internal: moves cameras after the entities that they follow. */
@NullMarked
package dev.fermata.runtime.camera;

import org.jspecify.annotations.NullMarked;
