/** Internal: runs the scripts of a world. */
@NullMarked
package dev.fermata.runtime.script;

import org.jspecify.annotations.NullMarked;
