/** Internal: lets a script's lines report their local variables. A line that isn't armed only reads one flag. */
@NullMarked
package dev.fermata.runtime.script.probe;

import org.jspecify.annotations.NullMarked;
