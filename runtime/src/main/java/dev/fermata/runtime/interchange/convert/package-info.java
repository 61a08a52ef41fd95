/** Internal: what the converters share: the files that they read, those that they write, and the report. */
@NullMarked
package dev.fermata.runtime.interchange.convert;

import org.jspecify.annotations.NullMarked;
