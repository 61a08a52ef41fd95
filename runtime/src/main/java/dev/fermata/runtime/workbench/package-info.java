/** The promised entry points for programs that embed the engine: {@link dev.fermata.runtime.workbench.Workbench} and {@link dev.fermata.runtime.workbench.Playtest}. */
@NullMarked
package dev.fermata.runtime.workbench;

import org.jspecify.annotations.NullMarked;
