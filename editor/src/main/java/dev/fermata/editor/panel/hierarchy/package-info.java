/** Internal: the hierarchy panel, which shows the tree of entities. */
@NullMarked
package dev.fermata.editor.panel.hierarchy;

import org.jspecify.annotations.NullMarked;
