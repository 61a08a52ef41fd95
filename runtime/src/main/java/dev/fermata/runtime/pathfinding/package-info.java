/** Internal: finds the cheapest path over a tile layer, with A* on whole numbers. */
@NullMarked
package dev.fermata.runtime.pathfinding;

import org.jspecify.annotations.NullMarked;
