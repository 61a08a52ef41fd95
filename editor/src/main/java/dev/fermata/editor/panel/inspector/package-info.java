/** Internal: the inspector, which shows the selection's fields for editing. */
@NullMarked
package dev.fermata.editor.panel.inspector;

import org.jspecify.annotations.NullMarked;
