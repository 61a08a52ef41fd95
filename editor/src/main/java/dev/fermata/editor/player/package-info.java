/** Internal: shows a game alone in a window. */
@NullMarked
package dev.fermata.editor.player;

import org.jspecify.annotations.NullMarked;
