package dev.fermata.runtime.history;

import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Writer;

/** What one writer did to one entity in a frame, before another touched it. One that doesn't exist has no place. */
public record EntityChange(Writer writer, EntityData before, EntityData after) {}
