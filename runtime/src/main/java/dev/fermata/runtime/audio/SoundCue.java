package dev.fermata.runtime.audio;

/**
 * A sound that should be heard now.
 *
 * @param key identifies one playback across frames
 * @param seconds the position in the file
 * @param rate the playback speed, where 1 is normal
 */
public record SoundCue(String key, String file, double seconds, double rate, double volume, boolean loop) {
    /** The prefix of the key of a script's effect. */
    static final String EFFECT = "#";

    boolean isEffect() {
        return key.startsWith(EFFECT);
    }
}
