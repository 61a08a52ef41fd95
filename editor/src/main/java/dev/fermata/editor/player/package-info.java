/** The game alone in a window. Internal. */
@NullMarked
package dev.fermata.editor.player;

import org.jspecify.annotations.NullMarked;
