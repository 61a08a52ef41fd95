/** Internal: how a feature adds its actions and panels to the editor. */
@NullMarked
package dev.fermata.editor.feature;

import org.jspecify.annotations.NullMarked;
