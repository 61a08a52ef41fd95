/** Internal: runs routines. A waiting routine is a list of saved method frames, which weaving unwinds and winds up again. */
@NullMarked
package dev.fermata.runtime.script.routine;

import org.jspecify.annotations.NullMarked;
