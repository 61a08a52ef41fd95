/** Internal: the inspector. It is generated from the descriptions of components and scripts, and knows none of them. */
@NullMarked
package dev.fermata.editor.panel.inspector;

import org.jspecify.annotations.NullMarked;
