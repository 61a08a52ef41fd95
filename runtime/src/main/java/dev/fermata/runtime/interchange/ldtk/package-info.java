/** Internal: makes a scene of each level of an LDtk project. */
@NullMarked
package dev.fermata.runtime.interchange.ldtk;

import org.jspecify.annotations.NullMarked;
