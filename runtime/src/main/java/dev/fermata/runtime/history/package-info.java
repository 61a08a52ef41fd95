/**
 * Internal: records every frame of a play, so that it can be restored without running a script.
 *
 * <p>A frame is its journal packed into bytes, in a form that can be applied in either direction. The bytes live only
 * in memory, so their layout may change freely.
 */
@NullMarked
package dev.fermata.runtime.history;

import org.jspecify.annotations.NullMarked;
