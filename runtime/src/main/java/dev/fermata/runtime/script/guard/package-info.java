/** Internal. Ends scripts that would freeze or close the editor. It is no sandbox. Times are in nanoseconds. */
@NullMarked
package dev.fermata.runtime.script.guard;

import org.jspecify.annotations.NullMarked;
