/** Internal: the command line. */
@NullMarked
package dev.fermata.runtime.cli;

import org.jspecify.annotations.NullMarked;
