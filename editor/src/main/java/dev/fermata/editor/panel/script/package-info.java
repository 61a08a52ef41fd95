/** Internal: the script panel, with its gutter and what a pausepoint saw. Lines are counted from 1. */
@NullMarked
package dev.fermata.editor.panel.script;

import org.jspecify.annotations.NullMarked;
