/** Internal: the bar that offers a play's hand edits after Stop. */
@NullMarked
package dev.fermata.editor.panel.keep;

import org.jspecify.annotations.NullMarked;
