/** Internal: steps sprites through their clips. */
@NullMarked
package dev.fermata.runtime.animation;

import org.jspecify.annotations.NullMarked;
