/** Internal: converts between scenes and the files of other map editors. */
@NullMarked
package dev.fermata.runtime.interchange;

import org.jspecify.annotations.NullMarked;
