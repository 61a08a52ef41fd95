/** Internal: the immutable, sparse grid of tile codes that a tile layer holds. */
@NullMarked
package dev.fermata.runtime.cells;

import org.jspecify.annotations.NullMarked;
