/** Internal: computes world transforms from local ones. Lengths are in pixels, and angles in degrees clockwise. */
@NullMarked
package dev.fermata.runtime.transform;

import org.jspecify.annotations.NullMarked;
