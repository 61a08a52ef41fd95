package dev.fermata.runtime.animation;

import dev.fermata.api.Clip;

/** Finds a clip's picture at a time. */
public final class ClipTiming {
    /** Keeps a frame that ends exactly on a picture's edge from showing the one before, by rounding. */
    private static final double EPSILON = 1e-9;

    private ClipTiming() {}

    /** The seconds of one round. */
    public static double length(Clip clip) {
        double seconds = 0;
        for (int frame = 0; frame < clip.frames().size(); frame++) {
            seconds += clip.duration(frame);
        }
        return seconds;
    }

    /** How many pictures have ended by this time, as if the clip looped. */
    public static long step(Clip clip, double seconds) {
        int count = clip.frames().size();
        if (clip.durations().isEmpty() || count == 0) {
            return (long) (seconds * clip.rate() + EPSILON);
        }
        double length = length(clip);
        double rounds = Math.floor((seconds + EPSILON) / length);
        double left = seconds + EPSILON - rounds * length;
        int frame = 0;
        while (frame < count - 1 && left >= clip.duration(frame)) {
            left -= clip.duration(frame++);
        }
        return (long) (rounds * count + frame);
    }
}
