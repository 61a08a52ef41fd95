/** What decides the order of drawing. */
@NullMarked
package dev.fermata.api.drawing;

import org.jspecify.annotations.NullMarked;
