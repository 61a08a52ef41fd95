/** Internal: messages, and a prompt for the console's commands. */
@NullMarked
package dev.fermata.editor.panel.console;

import org.jspecify.annotations.NullMarked;
