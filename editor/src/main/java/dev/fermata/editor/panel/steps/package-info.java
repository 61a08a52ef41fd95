/** Internal: stepping inside a frame, and what the frame cost. */
@NullMarked
package dev.fermata.editor.panel.steps;

import org.jspecify.annotations.NullMarked;
