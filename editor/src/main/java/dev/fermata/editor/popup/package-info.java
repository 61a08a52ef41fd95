/** Internal: the pop-up forms and menus that more than one panel opens. */
@NullMarked
package dev.fermata.editor.popup;

import org.jspecify.annotations.NullMarked;
