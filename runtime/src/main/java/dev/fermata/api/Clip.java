package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * One named animation of a sprite.
 *
 * @param frames regions of the sprite's image
 * @param loop false stops on the last frame
 */
public record Clip(
        String name,
        List<Rect> frames,
        @Hint(unit = "fps", min = 0.01) double rate,
        boolean loop) {
    @SuppressWarnings("unused") // The runtime reads it by name, for what a file leaves out.
    private static final Clip START = of("", List.of());

    public Clip {
        requireNonNull(name, "name");
        Require.positive("rate", rate);
        frames = List.copyOf(frames);
        frames.forEach(frame -> Require.region("frames", frame));
    }

    /** Looping, at 10 frames a second. */
    public static Clip of(String name, List<Rect> frames) {
        return new Clip(name, frames, 10, true);
    }

    public Clip withRate(double rate) {
        return new Clip(name, frames, rate, loop);
    }

    public Clip withLoop(boolean loop) {
        return new Clip(name, frames, rate, loop);
    }
}
