/** Internal: the bar that asks after Stop which hand edits to keep. */
@NullMarked
package dev.fermata.editor.panel.keep;

import org.jspecify.annotations.NullMarked;
