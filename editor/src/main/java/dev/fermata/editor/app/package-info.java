/** Internal: the window, its menus, and the wiring of panels to a workbench. */
@NullMarked
package dev.fermata.editor.app;

import org.jspecify.annotations.NullMarked;
