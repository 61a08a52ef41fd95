/** The list of a play's systems. Internal. */
@NullMarked
package dev.fermata.editor.panel.systems;

import org.jspecify.annotations.NullMarked;
