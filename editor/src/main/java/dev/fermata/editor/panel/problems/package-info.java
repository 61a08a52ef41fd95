/** Internal: the panel that lists what is broken in the project. */
@NullMarked
package dev.fermata.editor.panel.problems;

import org.jspecify.annotations.NullMarked;
