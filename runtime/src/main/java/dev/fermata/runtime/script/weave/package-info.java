/** Internal: rewrites the bytecode of a project's classes. */
@NullMarked
package dev.fermata.runtime.script.weave;

import org.jspecify.annotations.NullMarked;
