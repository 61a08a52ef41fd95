/** Internal: the building blocks that the Tiled and LDtk converters share. */
@NullMarked
package dev.fermata.runtime.interchange.convert;

import org.jspecify.annotations.NullMarked;
