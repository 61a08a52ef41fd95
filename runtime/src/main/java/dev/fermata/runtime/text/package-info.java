/** Internal: fonts and the layout of text, in pixels. Nothing here asks the system or the JDK for a font. */
@NullMarked
package dev.fermata.runtime.text;

import org.jspecify.annotations.NullMarked;
