/** Internal: the timeline of a play's recorded frames. */
@NullMarked
package dev.fermata.editor.panel.timeline;

import org.jspecify.annotations.NullMarked;
