package dev.fermata.runtime.world;

/** How many entities a world has been given by loading and spawning. It orders them, and names the spawned ones. */
public record EntityCounter(long count) {}
