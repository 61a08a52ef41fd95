/** Internal: the panel that lists the project's assets. */
@NullMarked
package dev.fermata.editor.panel.assets;

import org.jspecify.annotations.NullMarked;
