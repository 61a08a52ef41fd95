/** Internal: what all panels of one open scene share, and the user's settings. Nothing here is a control. */
@NullMarked
package dev.fermata.editor.session;

import org.jspecify.annotations.NullMarked;
