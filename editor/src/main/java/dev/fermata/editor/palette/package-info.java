/** Internal: shows a tileset to choose tiles from, for every panel that needs that. */
@NullMarked
package dev.fermata.editor.palette;

import org.jspecify.annotations.NullMarked;
