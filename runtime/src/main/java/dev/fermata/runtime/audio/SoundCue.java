package dev.fermata.runtime.audio;

/**
 * A sound that should be heard now.
 *
 * @param key the same for as long as it is the same playing
 * @param seconds how far into the file it is
 * @param rate seconds of the file in a second of frames
 */
public record SoundCue(String key, String file, double seconds, double rate, double volume, boolean loop) {
    /** How the key of a script's effect starts. */
    static final String EFFECT = "#";

    boolean isEffect() {
        return key.startsWith(EFFECT);
    }
}
