/** Internal: reads and writes the files that a project is made of. */
@NullMarked
package dev.fermata.runtime.scene;

import org.jspecify.annotations.NullMarked;
