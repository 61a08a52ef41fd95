/** Ways to draw a sprite's image. */
@NullMarked
package dev.fermata.api.image;

import org.jspecify.annotations.NullMarked;
