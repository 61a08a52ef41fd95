/** The window of a game that runs without the editor. */
@NullMarked
package dev.fermata.api.window;

import org.jspecify.annotations.NullMarked;
