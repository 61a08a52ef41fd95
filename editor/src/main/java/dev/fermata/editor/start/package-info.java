/** Internal: the start screen. */
@NullMarked
package dev.fermata.editor.start;

import org.jspecify.annotations.NullMarked;
