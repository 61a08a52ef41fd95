/** Internal: the table of actions, and controls that know nothing of scenes. Sizes are in pixels of the window. */
@NullMarked
package dev.fermata.editor.ui;

import org.jspecify.annotations.NullMarked;
