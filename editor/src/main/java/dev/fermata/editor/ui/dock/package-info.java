/** Internal: the registry of panels, with the docks that hold them. */
@NullMarked
package dev.fermata.editor.ui.dock;

import org.jspecify.annotations.NullMarked;
