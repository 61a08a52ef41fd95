/** Runs one game, with the handles that its scripts hold. It knows no editor. Internal. */
@NullMarked
package dev.fermata.runtime.game;

import org.jspecify.annotations.NullMarked;
