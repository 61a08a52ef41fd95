package dev.fermata.runtime.world;

import dev.fermata.api.Hint;

/**
 * Says that an entity is part of a prefab's instance.
 *
 * @param file the prefab, relative to the project
 * @param member the id of this entity's original in it
 * @param instance the id of the instance's top entity
 */
public record PrefabLink(@Hint(asset = Hint.Asset.PREFAB) String file, String member, String instance) {}
