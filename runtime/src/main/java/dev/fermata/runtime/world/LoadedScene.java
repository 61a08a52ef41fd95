package dev.fermata.runtime.world;

/**
 * The scene that a running game has switched to.
 *
 * @param file relative to the project; empty for the scene that the play began with
 */
public record LoadedScene(String file) {}
