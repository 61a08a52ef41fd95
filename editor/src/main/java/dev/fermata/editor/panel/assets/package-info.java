/** Internal: the project's images, prefabs, scripts and scenes, to drag into the scene. */
@NullMarked
package dev.fermata.editor.panel.assets;

import org.jspecify.annotations.NullMarked;
