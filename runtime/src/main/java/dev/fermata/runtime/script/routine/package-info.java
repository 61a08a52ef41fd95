/** Internal: runs routines. A waiting routine is a list of saved method frames, which woven code saves and restores. */
@NullMarked
package dev.fermata.runtime.script.routine;

import org.jspecify.annotations.NullMarked;
