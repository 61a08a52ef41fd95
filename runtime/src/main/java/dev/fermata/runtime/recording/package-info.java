/** Internal: a play as a small file, from which it can be run again. */
@NullMarked
package dev.fermata.runtime.recording;

import org.jspecify.annotations.NullMarked;
