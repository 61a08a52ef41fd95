/** Internal: turns a project's sources and jars into classes that are ready to run. */
@NullMarked
package dev.fermata.runtime.script.compile;

import org.jspecify.annotations.NullMarked;
