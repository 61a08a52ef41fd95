package dev.fermata.runtime.history;

/** The frames from the first to the last, both included. */
public record FrameRange(long first, long last) {
    /** The frames from the lesser of two to the greater. */
    public static FrameRange between(long one, long other) {
        return new FrameRange(Math.min(one, other), Math.max(one, other));
    }

    public long count() {
        return last - first + 1;
    }

    public boolean contains(long frame) {
        return frame >= first && frame <= last;
    }

    @Override
    public String toString() {
        return first == last ? "frame " + first : "frames " + first + " to " + last;
    }
}
