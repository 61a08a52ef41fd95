/** Internal: the systems that animate sprites and cameras. */
@NullMarked
package dev.fermata.runtime.animation;

import org.jspecify.annotations.NullMarked;
