/** Internal: the tools that edit the world with the mouse in the viewport. */
@NullMarked
package dev.fermata.editor.tool;

import org.jspecify.annotations.NullMarked;
