package dev.fermata.runtime.engine;

import dev.fermata.runtime.value.Hashes;

/**
 * How far an entity has come in a clip or a sound.
 *
 * @param piece a hash of the name of what it plays
 */
public record PlaybackPosition(long piece, long ticks) {
    public static final PlaybackPosition START = new PlaybackPosition(0, 0);

    /** This playhead if it is on that piece, and else that piece's start. */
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
