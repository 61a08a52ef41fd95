/** Internal: the text commands, which the editor's console shares with {@code fermata run}. */
@NullMarked
package dev.fermata.runtime.console;

import org.jspecify.annotations.NullMarked;
