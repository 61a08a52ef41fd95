/** Internal: asks questions about a game's state and history, by way of paths and conditions. */
@NullMarked
package dev.fermata.runtime.debug;

import org.jspecify.annotations.NullMarked;
