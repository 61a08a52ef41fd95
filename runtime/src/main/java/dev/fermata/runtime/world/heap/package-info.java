/** Internal: the state of scripts' objects as plain data. Objects are numbered and their classes named, so the data holds no class of the user's, and serves history, copies of the game, reloads and the inspector alike. */
@NullMarked
package dev.fermata.runtime.world.heap;

import org.jspecify.annotations.NullMarked;
