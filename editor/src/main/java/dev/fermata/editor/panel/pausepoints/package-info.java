/** Internal: the panel that lists the pausepoints. */
@NullMarked
package dev.fermata.editor.panel.pausepoints;

import org.jspecify.annotations.NullMarked;
