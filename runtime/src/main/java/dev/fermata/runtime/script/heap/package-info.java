/** Internal: keeps scripts' live objects and the world's heap in step. A capture copies what has changed into the heap, and a restore fills the objects from it. */
@NullMarked
package dev.fermata.runtime.script.heap;

import org.jspecify.annotations.NullMarked;
