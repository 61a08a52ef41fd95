package dev.fermata.runtime.engine;

import dev.fermata.runtime.value.Hashes;

/**
 * An entity's position in a clip or a sound.
 *
 * @param piece a hash of the name of the clip or the sound
 */
public record PlaybackPosition(long piece, long ticks) {
    public static final PlaybackPosition START = new PlaybackPosition(0, 0);

    /** Returns this position if it is in the named clip or sound, and otherwise the start of that one. */
    public PlaybackPosition on(String name) {
        long wanted = Hashes.of(name);
        return wanted == piece ? this : new PlaybackPosition(wanted, 0);
    }

    public PlaybackPosition plus(double seconds) {
        return new PlaybackPosition(piece, ticks + Clock.ticks(seconds));
    }

    public double seconds() {
        return Clock.seconds(ticks);
    }
}
