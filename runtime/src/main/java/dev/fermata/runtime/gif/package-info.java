/** Internal: exports frames of a play as an animated GIF. */
@NullMarked
package dev.fermata.runtime.gif;

import org.jspecify.annotations.NullMarked;
