/** Keeps one open scene: its authored world, its file, its problems and its recovery. Internal. */
@NullMarked
package dev.fermata.runtime.document;

import org.jspecify.annotations.NullMarked;
