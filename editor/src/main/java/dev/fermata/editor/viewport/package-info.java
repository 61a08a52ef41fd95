/** Internal: the view of the world with its camera, overlays and toolbar. "Screen" means the viewport's own pixels. */
@NullMarked
package dev.fermata.editor.viewport;

import org.jspecify.annotations.NullMarked;
