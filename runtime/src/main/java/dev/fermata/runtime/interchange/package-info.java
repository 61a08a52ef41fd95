/** Internal: brings maps in from Tiled and LDtk, and writes scenes out for Tiled. */
@NullMarked
package dev.fermata.runtime.interchange;

import org.jspecify.annotations.NullMarked;
