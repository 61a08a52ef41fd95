/** Routines: code that waits for frames, seconds or a condition, and rewinds like any other state. */
@NullMarked
package dev.fermata.api.routine;

import org.jspecify.annotations.NullMarked;
