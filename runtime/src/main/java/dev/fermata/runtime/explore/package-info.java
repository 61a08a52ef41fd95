/**
 * Searches for input by playing copies of a game. Lengths are in pixels and times in frames. Every result depends on
 * the game and the seed alone, never on the number of threads or on the clock. Internal.
 */
@NullMarked
package dev.fermata.runtime.explore;

import org.jspecify.annotations.NullMarked;
