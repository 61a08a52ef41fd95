/** Internal: the manual, and About. */
@NullMarked
package dev.fermata.editor.help;

import org.jspecify.annotations.NullMarked;
