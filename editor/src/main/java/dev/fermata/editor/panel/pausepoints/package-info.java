/** Internal: the list of pausepoints. */
@NullMarked
package dev.fermata.editor.panel.pausepoints;

import org.jspecify.annotations.NullMarked;
