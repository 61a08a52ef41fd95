/** Internal: finds what is broken across a project, and how to mend it. It runs none of the project's code. */
@NullMarked
package dev.fermata.runtime.check;

import org.jspecify.annotations.NullMarked;
