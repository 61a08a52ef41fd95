/** Internal: opening an instance's prefab, in a tab of its own or in place. */
@NullMarked
package dev.fermata.editor.prefab;

import org.jspecify.annotations.NullMarked;
