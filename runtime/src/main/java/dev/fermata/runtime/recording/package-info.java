/** Internal: stores a play in a small file, from which it can be replayed. */
@NullMarked
package dev.fermata.runtime.recording;

import org.jspecify.annotations.NullMarked;
