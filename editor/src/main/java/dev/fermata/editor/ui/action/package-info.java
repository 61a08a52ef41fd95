/** Internal: the registry of actions, from which menus, buttons and shortcuts are made. */
@NullMarked
package dev.fermata.editor.ui.action;

import org.jspecify.annotations.NullMarked;
