/** Internal: how levels connect: the world file, doors, and entities that outlast a scene. Lengths are in pixels. */
@NullMarked
package dev.fermata.runtime.levels;

import org.jspecify.annotations.NullMarked;
