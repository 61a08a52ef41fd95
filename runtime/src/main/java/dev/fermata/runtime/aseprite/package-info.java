/** Internal: reads Aseprite's files. Lengths are pixels, and colours are ARGB that isn't premultiplied. */
@NullMarked
package dev.fermata.runtime.aseprite;

import org.jspecify.annotations.NullMarked;
