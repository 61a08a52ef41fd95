/** Internal: turns a world into pixels, by way of a culled and sorted draw list. */
@NullMarked
package dev.fermata.runtime.render;

import org.jspecify.annotations.NullMarked;
