/** Internal: the toolkit that views are built from, which knows nothing of scenes. Sizes are in pixels of the window. */
@NullMarked
package dev.fermata.editor.ui;

import org.jspecify.annotations.NullMarked;
