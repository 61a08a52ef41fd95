/** Internal: file operations that fail with a clear message and never leave a file half written. */
@NullMarked
package dev.fermata.runtime.file;

import org.jspecify.annotations.NullMarked;
