/** Internal: reading text as people save it, and writing files so that none is ever half there. */
@NullMarked
package dev.fermata.runtime.file;

import org.jspecify.annotations.NullMarked;
