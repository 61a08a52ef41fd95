/**
 * Internal: rules that choose tiles from painted values. The values are an ordinary tile layer's cells. The chosen tiles
 * are a pure function of them, and so are never stored.
 */
@NullMarked
package dev.fermata.runtime.rules;

import org.jspecify.annotations.NullMarked;
