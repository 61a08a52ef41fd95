/** Internal: the debug lines, shapes, labels and found paths of each frame. They rewind, but are in no checksum. */
@NullMarked
package dev.fermata.runtime.marks;

import org.jspecify.annotations.NullMarked;
