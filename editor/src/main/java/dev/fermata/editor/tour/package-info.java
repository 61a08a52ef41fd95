/** Internal: the tour of playing, pausing, rewinding and retaking. */
@NullMarked
package dev.fermata.editor.tour;

import org.jspecify.annotations.NullMarked;
