/** Internal: carries a heap over to new code, by the names of classes and fields. */
@NullMarked
package dev.fermata.runtime.script.reload;

import org.jspecify.annotations.NullMarked;
