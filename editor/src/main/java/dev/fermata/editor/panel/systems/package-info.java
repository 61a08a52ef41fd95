/** Internal: the panel that lists a play's systems. */
@NullMarked
package dev.fermata.editor.panel.systems;

import org.jspecify.annotations.NullMarked;
