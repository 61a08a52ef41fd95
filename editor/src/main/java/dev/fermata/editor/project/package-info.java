/** Internal: keeps the editor in step with the open project. */
@NullMarked
package dev.fermata.editor.project;

import org.jspecify.annotations.NullMarked;
