/** Internal: the command line, and the subcommands that need no window. */
@NullMarked
package dev.fermata.runtime.cli;

import org.jspecify.annotations.NullMarked;
