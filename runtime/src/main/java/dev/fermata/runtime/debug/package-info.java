/** Internal: paths to the values in a world, and conditions over them. */
@NullMarked
package dev.fermata.runtime.debug;

import org.jspecify.annotations.NullMarked;
