/** Internal: hand edits. Each is a list of value swaps, so undo, replay and keeping are written once for all. */
@NullMarked
package dev.fermata.runtime.edit;

import org.jspecify.annotations.NullMarked;
