/** Internal: the panel that lists what the current frame changed. */
@NullMarked
package dev.fermata.editor.panel.changes;

import org.jspecify.annotations.NullMarked;
