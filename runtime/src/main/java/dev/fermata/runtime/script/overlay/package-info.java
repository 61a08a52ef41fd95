/** Internal: keeps a copy of the game from changing the world outside it. It rewrites a list of the JDK's calls, so code that goes around those, by reflection or natively, isn't caught. */
@NullMarked
package dev.fermata.runtime.script.overlay;

import org.jspecify.annotations.NullMarked;
