/** A game's saved data. */
@NullMarked
package dev.fermata.api.storage;

import org.jspecify.annotations.NullMarked;
