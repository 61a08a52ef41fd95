/** Internal: shows the active world in the middle of the window. "Screen" means the viewport's own pixels. */
@NullMarked
package dev.fermata.editor.viewport;

import org.jspecify.annotations.NullMarked;
