package dev.fermata.runtime.world;

/** Counts the entities that were loaded or spawned. It gives each its creation order, and spawned ones their ids. */
public record EntityCounter(long count) {}
