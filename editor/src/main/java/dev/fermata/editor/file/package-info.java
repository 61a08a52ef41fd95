/** Internal: the commands that move scenes and projects to and from the disk. */
@NullMarked
package dev.fermata.editor.file;

import org.jspecify.annotations.NullMarked;
