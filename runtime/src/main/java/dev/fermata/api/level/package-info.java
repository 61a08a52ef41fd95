/** The ways from one level to another. */
@NullMarked
package dev.fermata.api.level;

import org.jspecify.annotations.NullMarked;
