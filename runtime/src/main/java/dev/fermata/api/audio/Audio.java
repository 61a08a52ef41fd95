package dev.fermata.api.audio;

import dev.fermata.api.Sound;
import dev.fermata.api.motion.Tween;

/**
 * Plays effects, and sets the volumes of groups. All of it rewinds, and lasts when another scene loads. To fade one entity's
 * sound, tween its {@code "sound.volume"}.
 */
public interface Audio {
    /** The group that holds every sound, besides its own. */
    String MASTER = "master";

    /** The group of a sound that names no other. */
    String EFFECTS = "effects";

    /**
     * Plays an effect once, on the calling script's clock, such as {@code Sound.of("hit.ogg").withPitch(1.2)}.
     *
     * @throws IllegalArgumentException if it loops or isn't playing; such a sound needs an entity
     */
    void play(Sound effect);

    /** A group's volume, which begins at 1. */
    double volume(String group);

    /**
     * Sets a group's volume, and ends its fade.
     *
     * @param volume from 0 to 1
     */
    void setVolume(String group, double volume);

    /** Changes a group's volume evenly, in place of its last fade. The seconds are unscaled, and pass in a game pause too. */
    Tween fade(String group, double volume, double seconds);
}
