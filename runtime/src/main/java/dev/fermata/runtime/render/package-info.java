/** Internal: what a world looks like, as a culled and sorted list for any painter, and the painter for Java2D. */
@NullMarked
package dev.fermata.runtime.render;

import org.jspecify.annotations.NullMarked;
