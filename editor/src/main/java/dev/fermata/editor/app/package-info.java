/** Internal: puts the features together in a window. */
@NullMarked
package dev.fermata.editor.app;

import org.jspecify.annotations.NullMarked;
