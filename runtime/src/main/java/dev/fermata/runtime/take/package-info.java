/** Internal: takes, which are the input and hand edits of an attempt, and the ways to edit, run and compare them. */
@NullMarked
package dev.fermata.runtime.take;

import org.jspecify.annotations.NullMarked;
