package dev.fermata.runtime.world;

/**
 * A running game's request to switch to another scene when the frame ends.
 *
 * @param asked whether there is a request
 * @param file as in {@link LoadedScene}
 */
public record SceneRequest(boolean asked, String file) {}
