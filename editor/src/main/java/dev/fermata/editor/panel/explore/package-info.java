/** Internal: exploring in the window, with the reachability map and the timing windows. */
@NullMarked
package dev.fermata.editor.panel.explore;

import org.jspecify.annotations.NullMarked;
