package dev.fermata.api.animation;

import static java.util.Objects.requireNonNull;

/**
 * A name that an {@link AnimationListener} hears when a clip comes to one of its frames.
 *
 * @param frame counts from 0
 */
public record ClipEvent(int frame, String name) {
    public ClipEvent {
        requireNonNull(name, "name");
        if (frame < 0) {
            throw new IllegalArgumentException("an event's frame must be 0 or more");
        }
    }

    public static ClipEvent at(int frame, String name) {
        return new ClipEvent(frame, name);
    }
}
