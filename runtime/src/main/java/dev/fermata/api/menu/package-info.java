/** Buttons that the player reaches with keys, a pad or the pointer. */
@NullMarked
package dev.fermata.api.menu;

import org.jspecify.annotations.NullMarked;
