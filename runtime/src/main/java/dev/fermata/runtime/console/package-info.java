/** Internal: the text commands. They are the same in the editor's console and in {@code fermata run}. */
@NullMarked
package dev.fermata.runtime.console;

import org.jspecify.annotations.NullMarked;
