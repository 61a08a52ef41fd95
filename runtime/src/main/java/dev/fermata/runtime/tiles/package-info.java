/** Internal: the geometry of tile layers and their tilesets, in pixels and cells. */
@NullMarked
package dev.fermata.runtime.tiles;

import org.jspecify.annotations.NullMarked;
