/** Internal: the timeline of a play, to scrub through and to retake from. */
@NullMarked
package dev.fermata.editor.panel.timeline;

import org.jspecify.annotations.NullMarked;
