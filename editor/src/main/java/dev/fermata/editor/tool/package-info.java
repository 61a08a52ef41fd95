/** Internal: the tools that select, move, rotate and scale entities in the viewport. */
@NullMarked
package dev.fermata.editor.tool;

import org.jspecify.annotations.NullMarked;
