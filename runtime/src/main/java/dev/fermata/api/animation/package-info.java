/** The events of animation clips. */
@NullMarked
package dev.fermata.api.animation;

import org.jspecify.annotations.NullMarked;
