/** The end of an entity, and its life across scenes. */
@NullMarked
package dev.fermata.api.entity;

import org.jspecify.annotations.NullMarked;
