package dev.fermata.api;

import static java.util.Objects.requireNonNull;

/**
 * Music, or any sound that belongs to an entity and pauses with it. For a short effect use {@link Game#playSound}.
 *
 * @param file a WAV, AIFF or AU file, relative to the project; another file starts from its beginning
 * @param playing false pauses it
 */
public record Sound(
        @Hint(asset = Hint.Asset.SOUND) String file,
        @Hint(min = 0, max = 1) double volume,
        boolean loop,
        boolean playing)
        implements Component {
    public Sound {
        requireNonNull(file, "file");
        Require.notNegative("volume", volume);
    }

    /** Playing once, at full volume. */
    public static Sound of(String file) {
        return new Sound(file, 1, false, true);
    }

    public Sound withVolume(double volume) {
        return new Sound(file, volume, loop, playing);
    }

    public Sound withLoop(boolean loop) {
        return new Sound(file, volume, loop, playing);
    }

    public Sound withPlaying(boolean playing) {
        return new Sound(file, volume, loop, playing);
    }
}
