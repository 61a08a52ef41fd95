package dev.fermata.api.animation;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;

/**
 * A name that an {@link AnimationListener} hears when a clip comes to one of its frames.
 *
 * @param frame counts from 0
 */
public record ClipEvent(int frame, String name) {
    public ClipEvent {
        requireNonNull(name, "name");
        Require.notNegative("frame", frame);
    }

    public static ClipEvent at(int frame, String name) {
        return new ClipEvent(frame, name);
    }
}
