/** Internal: the systems that move pictures along: sprite clips, and cameras that follow. */
@NullMarked
package dev.fermata.runtime.animation;

import org.jspecify.annotations.NullMarked;
