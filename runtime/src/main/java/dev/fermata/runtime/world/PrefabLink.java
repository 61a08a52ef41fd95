package dev.fermata.runtime.world;

/**
 * Says that an entity is part of a prefab's instance.
 *
 * @param file the prefab, relative to the project
 * @param member the id of this entity's original in it
 * @param instance the id of the instance's top entity
 */
public record PrefabLink(String file, String member, String instance) {}
