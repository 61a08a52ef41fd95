/** Internal: recovers unsaved work after a crash. */
@NullMarked
package dev.fermata.editor.recovery;

import org.jspecify.annotations.NullMarked;
