/** The palette of tiles, and the forms that make and edit tilesets. Internal. */
@NullMarked
package dev.fermata.editor.panel.tiles;

import org.jspecify.annotations.NullMarked;
