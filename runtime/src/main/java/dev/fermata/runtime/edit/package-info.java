/** Internal: records the user's edits as changes of values, which can be undone, replayed or kept after a play. */
@NullMarked
package dev.fermata.runtime.edit;

import org.jspecify.annotations.NullMarked;
