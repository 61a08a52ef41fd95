package dev.fermata.api.entity;

import dev.fermata.api.Component;

/**
 * Keeps an entity and its descendants, with their running scripts, when another scene is loaded. It stands in for the
 * new scene's entity of the same name, if that has the same id or is persistent too, and links to that one lead to it.
 */
public record Persistent() implements Component {
    /** The component, which has no settings. */
    public static Persistent create() {
        return new Persistent();
    }
}
