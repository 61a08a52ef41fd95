/** Internal: packs a game, or the editor, for this or another operating system. */
@NullMarked
package dev.fermata.runtime.pack;

import org.jspecify.annotations.NullMarked;
