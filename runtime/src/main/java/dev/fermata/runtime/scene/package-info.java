/** Internal: projects, and the files that scenes and prefabs are stored in. */
@NullMarked
package dev.fermata.runtime.scene;

import org.jspecify.annotations.NullMarked;
