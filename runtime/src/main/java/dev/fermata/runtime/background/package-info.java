/** Runs work on other threads and hands its result back to the thread that asked. Internal. */
@NullMarked
package dev.fermata.runtime.background;

import org.jspecify.annotations.NullMarked;
