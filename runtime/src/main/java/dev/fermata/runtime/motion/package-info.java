/** Internal: paths and their followers, tweens, and the shake of the view. Lengths are in pixels. */
@NullMarked
package dev.fermata.runtime.motion;

import org.jspecify.annotations.NullMarked;
