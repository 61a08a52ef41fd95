/** Internal: the editor of animation clips. */
@NullMarked
package dev.fermata.editor.panel.animation;

import org.jspecify.annotations.NullMarked;
