/** Internal: how a feature adds its systems to a game. */
@NullMarked
package dev.fermata.runtime.systems;

import org.jspecify.annotations.NullMarked;
