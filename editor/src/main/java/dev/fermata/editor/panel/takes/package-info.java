/** Internal: the panel that lists and compares takes. */
@NullMarked
package dev.fermata.editor.panel.takes;

import org.jspecify.annotations.NullMarked;
