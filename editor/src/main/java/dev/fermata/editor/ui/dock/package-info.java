/** Internal: the registry of panels, and their docking, which is built on BentoFX. Sizes are in pixels. */
@NullMarked
package dev.fermata.editor.ui.dock;

import org.jspecify.annotations.NullMarked;
