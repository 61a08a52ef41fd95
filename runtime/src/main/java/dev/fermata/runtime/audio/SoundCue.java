package dev.fermata.runtime.audio;

/**
 * A sound that should be heard now.
 *
 * @param key identifies one playback across frames
 * @param seconds the position in the file
 * @param rate the playback speed, where 1 is normal
 * @param pan from -1, only the left speaker, to 1, only the right
 */
public record SoundCue(String key, String file, double seconds, double rate, double volume, double pan, boolean loop) {
    /** The prefix of the key of a script's effect. */
    static final String EFFECT = "#";

    boolean isEffect() {
        return key.startsWith(EFFECT);
    }

    SoundCue atSpeed(double speed) {
        return new SoundCue(key, file, seconds, rate * speed, volume, pan, loop);
    }

    /** Panning turns the far channel down, and leaves the near one as it is. The left channel is 0. */
    double gain(int channel) {
        return volume * Math.min(1, channel == 0 ? 1 - pan : 1 + pan);
    }
}
