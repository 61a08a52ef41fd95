/**
 * All that a script imports. Start with {@link dev.fermata.api.Script}.
 *
 * <p>Units are pixels with x right and y down, degrees clockwise, and seconds.
 *
 * <p>Every release keeps what this package offers, with two exceptions. Components gain fields, so make them with
 * their factories and {@code with} methods, not their constructors. Interfaces gain methods, so don't implement them.
 * The {@code host} package below it is the runtime's own.
 */
@NullMarked
package dev.fermata.api;

import org.jspecify.annotations.NullMarked;
