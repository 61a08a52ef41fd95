/** Particles, such as sparks, smoke and rain. */
@NullMarked
package dev.fermata.api.particles;

import org.jspecify.annotations.NullMarked;
