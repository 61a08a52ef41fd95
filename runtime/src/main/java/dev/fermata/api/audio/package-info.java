/** Sound effects, fades and volume groups. */
@NullMarked
package dev.fermata.api.audio;

import org.jspecify.annotations.NullMarked;
