/** Internal: what the frame that shows has changed. */
@NullMarked
package dev.fermata.editor.panel.changes;

import org.jspecify.annotations.NullMarked;
