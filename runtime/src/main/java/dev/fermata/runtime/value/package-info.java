/**
 * Internal: the immutable data model in which the content of any component or script field can be described.
 *
 * <p>Files, edits, console paths, the inspector and history all use {@link dev.fermata.runtime.value.Value}, so none of
 * them needs code for any one component or script.
 */
@NullMarked
package dev.fermata.runtime.value;

import org.jspecify.annotations.NullMarked;
