/** Internal: ends scripts that would freeze or close the editor. It is not a sandbox. Times are in nanoseconds. */
@NullMarked
package dev.fermata.runtime.script.guard;

import org.jspecify.annotations.NullMarked;
