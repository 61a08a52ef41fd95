package dev.fermata.runtime.history;

import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Writer;

/**
 * What one writer did to one entity in a frame, up to the next writer's change. A state without a tree position means
 * that the entity didn't exist.
 */
public record EntityChange(Writer writer, EntityData before, EntityData after) {}
