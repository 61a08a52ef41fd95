package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.animation.ClipEvent;
import dev.fermata.api.host.Require;
import java.util.List;

/**
 * One named animation of a sprite.
 *
 * @param frames regions of the sprite's image
 * @param rate gives the duration of the frames that have none of their own
 * @param loop false stops on the last frame
 * @param durations the seconds of each frame; one that is 0 or missing goes by the rate
 * @param events those beyond the last frame are never heard
 */
public record Clip(
        String name,
        List<Rect> frames,
        @Hint(unit = "fps", min = 0.01) double rate,
        boolean loop,
        List<Double> durations,
        List<ClipEvent> events) {
    /** No frame is shorter, unless it goes by the rate. */
    private static final double SHORTEST = 0.001;

    @SuppressWarnings("unused") // The runtime reads it by name, for what a file leaves out.
    private static final Clip START = of("", List.of());

    public Clip {
        requireNonNull(name, "name");
        Require.positive("rate", rate);
        frames = List.copyOf(frames);
        frames.forEach(frame -> Require.region("frames", frame));
        durations = List.copyOf(durations);
        for (double seconds : durations) {
            Require.notNegative("durations", seconds);
            if (seconds > 0 && seconds < SHORTEST) {
                throw new IllegalArgumentException("durations must be 0 or at least a millisecond, not " + seconds);
            }
        }
        events = List.copyOf(events);
    }

    /** A clip whose frames all go by the rate, without events. */
    public Clip(String name, List<Rect> frames, double rate, boolean loop) {
        this(name, frames, rate, loop, List.of(), List.of());
    }

    /** Looping, at 10 frames a second. */
    public static Clip of(String name, List<Rect> frames) {
        return new Clip(name, frames, 10, true);
    }

    public Clip withRate(double rate) {
        return new Clip(name, frames, rate, loop, durations, events);
    }

    public Clip withLoop(boolean loop) {
        return new Clip(name, frames, rate, loop, durations, events);
    }

    public Clip withName(String name) {
        return new Clip(name, frames, rate, loop, durations, events);
    }

    public Clip withFrames(List<Rect> frames) {
        return new Clip(name, frames, rate, loop, durations, events);
    }

    public Clip withDurations(List<Double> durations) {
        return new Clip(name, frames, rate, loop, durations, events);
    }

    public Clip withEvents(List<ClipEvent> events) {
        return new Clip(name, frames, rate, loop, durations, events);
    }

    /** The seconds for which a frame shows. Frames count from 0. */
    public double duration(int frame) {
        return frame < durations.size() && durations.get(frame) > 0 ? durations.get(frame) : 1 / rate;
    }
}
