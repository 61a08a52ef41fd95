/**
 * Internal: prefabs and their instances.
 *
 * <p>An instance is ordinary entities with a link, so a scene opens whole even if a prefab's file is gone. The scene
 * keeps each prefab as its instances last saw it. An override is a difference from that base, and a prefab's change
 * reaches the instances by a three-way merge.
 */
@NullMarked
package dev.fermata.runtime.prefab;

import org.jspecify.annotations.NullMarked;
