/** Internal: the commands that edit the selected entities. */
@NullMarked
package dev.fermata.editor.entity;

import org.jspecify.annotations.NullMarked;
