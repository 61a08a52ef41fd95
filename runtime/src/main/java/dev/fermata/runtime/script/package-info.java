/** Internal: compiles a project's scripts in memory, and runs them. */
@NullMarked
package dev.fermata.runtime.script;

import org.jspecify.annotations.NullMarked;
