package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;
import java.util.List;
import java.util.Optional;

/**
 * Steps an entity's {@link Sprite} through a clip. A clip starts from its beginning when {@code playing} changes.
 *
 * <p>If the sprite's image is an Aseprite file, its tags are clips too, unless one of these has the same name.
 *
 * @param playing a clip's name; empty for the first
 * @param speed 0 holds the picture
 */
public record Animation(
        @Hint(label = "Playing clip", names = Hint.Name.CLIP)
        String playing,

        @Hint(min = 0, max = 10) double speed,
        List<Clip> clips)
        implements Component {
    public Animation {
        requireNonNull(playing, "playing");
        Require.notNegative("speed", speed);
        clips = List.copyOf(clips);
    }

    public static Animation of(List<Clip> clips) {
        return new Animation("", 1, clips);
    }

    /** Empty if none of its own clips has the name in {@code playing}. */
    public Optional<Clip> clip() {
        for (Clip clip : clips) {
            if (playing.isEmpty() || clip.name().equals(playing)) {
                return Optional.of(clip);
            }
        }
        return Optional.empty();
    }

    public Animation withPlaying(String playing) {
        return new Animation(playing, speed, clips);
    }

    public Animation withSpeed(double speed) {
        return new Animation(playing, speed, clips);
    }

    public Animation withClips(List<Clip> clips) {
        return new Animation(playing, speed, clips);
    }
}
