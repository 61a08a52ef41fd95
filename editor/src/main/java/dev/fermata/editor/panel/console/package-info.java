/** Internal: the console panel. */
@NullMarked
package dev.fermata.editor.panel.console;

import org.jspecify.annotations.NullMarked;
