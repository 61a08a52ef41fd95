/** Internal: moves, copies and deletes a project's files, each as one step of undo that is all or nothing. */
@NullMarked
package dev.fermata.runtime.assets;

import org.jspecify.annotations.NullMarked;
