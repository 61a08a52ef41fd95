/** How paths are found over a tile layer. */
@NullMarked
package dev.fermata.api.pathfinding;

import org.jspecify.annotations.NullMarked;
