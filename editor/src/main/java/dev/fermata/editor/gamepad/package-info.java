/** Internal: reads gamepads on a thread of its own. This is the only package that sees SDL. */
@NullMarked
package dev.fermata.editor.gamepad;

import org.jspecify.annotations.NullMarked;
