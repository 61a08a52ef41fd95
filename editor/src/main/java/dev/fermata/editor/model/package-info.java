/** Internal: the state that panels share, in small parts that each signal their changes. */
@NullMarked
package dev.fermata.editor.model;

import org.jspecify.annotations.NullMarked;
