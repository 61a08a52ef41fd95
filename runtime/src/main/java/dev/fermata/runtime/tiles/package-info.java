/** Tilesets, the geometry of tile layers, their merged outlines, and what brushes do. Pixels and cells. Internal. */
@NullMarked
package dev.fermata.runtime.tiles;

import org.jspecify.annotations.NullMarked;
