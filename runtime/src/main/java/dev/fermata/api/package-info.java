/**
 * All that a script imports. Start with {@link dev.fermata.api.Script}.
 *
 * <p>Units are pixels with x right and y down, degrees clockwise, and seconds.
 *
 * <p>Every release keeps what this package and those below it offer, with three exceptions. Components gain fields, so
 * make them with their factories and {@code with} methods, not their constructors. Interfaces gain methods, so implement
 * only those whose names end in {@code Listener}. The package {@code host} is the runtime's own.
 */
@NullMarked
package dev.fermata.api;

import org.jspecify.annotations.NullMarked;
