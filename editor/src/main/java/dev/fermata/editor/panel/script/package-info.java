/** Internal: the script editor. Lines are counted from 1. */
@NullMarked
package dev.fermata.editor.panel.script;

import org.jspecify.annotations.NullMarked;
