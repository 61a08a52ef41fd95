/** The view of all the project's levels, the neighbours around the level that is edited, and the making of doors. */
@NullMarked
package dev.fermata.editor.panel.world;

import org.jspecify.annotations.NullMarked;
