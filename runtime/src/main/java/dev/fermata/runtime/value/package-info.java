/**
 * Internal: plain, immutable values, and descriptions of Java types that convert to and from them.
 *
 * <p>Files, edits, console paths, the inspector and history all speak {@link dev.fermata.runtime.value.Value}, so none
 * of them knows any one component or script.
 */
@NullMarked
package dev.fermata.runtime.value;

import org.jspecify.annotations.NullMarked;
