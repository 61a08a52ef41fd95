/** Internal: the form in which the user sets up the editor. */
@NullMarked
package dev.fermata.editor.preferences;

import org.jspecify.annotations.NullMarked;
