/** Shows particle previews, debug marks and path finding in the viewport. */
@NullMarked
package dev.fermata.editor.overlay;

import org.jspecify.annotations.NullMarked;
