package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.audio.Audio;
import dev.fermata.api.host.Require;

/**
 * Music, or any sound that belongs to an entity and pauses with it. For a short effect use {@link Game#playSound} or
 * {@link Audio#play}.
 *
 * @param file an Ogg Vorbis, WAV, AIFF or AU file, relative to the project; another file starts from its beginning
 * @param playing false pauses it
 * @param pitch how fast and so how high it plays; 2 is an octave up
 * @param pan from -1, only the left speaker, to 1, only the right
 * @param fadeIn the seconds at the start of the file over which it rises from silence, in its first round
 * @param group any name; {@link Audio#setVolume} turns a whole group up or down
 */
public record Sound(
        @Hint(asset = Hint.Asset.SOUND) String file,
        @Hint(min = 0, max = 1) double volume,
        boolean loop,
        boolean playing,
        @Hint(min = Sound.MIN_PITCH, max = Sound.MAX_PITCH) double pitch,
        @Hint(min = -1, max = 1) double pan,
        @Hint(min = 0, unit = "s") double fadeIn,
        String group)
        implements Component {
    private static final double MIN_PITCH = 0.125;
    private static final double MAX_PITCH = 8;

    public Sound {
        requireNonNull(file, "file");
        Require.notNegative("volume", volume);
        Require.within("pitch", pitch, MIN_PITCH, MAX_PITCH);
        Require.within("pan", pan, -1, 1);
        Require.notNegative("fadeIn", fadeIn);
        requireNonNull(group, "group");
    }

    /** Playing once, at full volume, in the group {@link Audio#EFFECTS}. */
    public static Sound of(String file) {
        return new Sound(file, 1, false, true, 1, 0, 0, Audio.EFFECTS);
    }

    public Sound withFile(String file) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }

    public Sound withVolume(double volume) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }

    public Sound withLoop(boolean loop) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }

    public Sound withPlaying(boolean playing) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }

    public Sound withPitch(double pitch) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }

    public Sound withPan(double pan) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }

    public Sound withFadeIn(double fadeIn) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }

    public Sound withGroup(String group) {
        return new Sound(file, volume, loop, playing, pitch, pan, fadeIn, group);
    }
}
