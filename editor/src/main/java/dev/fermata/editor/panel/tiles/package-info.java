/** Internal: the panel in which tiles are chosen and tilesets are edited. */
@NullMarked
package dev.fermata.editor.panel.tiles;

import org.jspecify.annotations.NullMarked;
