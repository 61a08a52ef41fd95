package dev.fermata.runtime.history;

/** The frames from the first to the last, both included. */
public record FrameRange(long first, long last) {
    public boolean contains(long frame) {
        return frame >= first && frame <= last;
    }

    @Override
    public String toString() {
        return first == last ? "frame " + first : "frames " + first + " to " + last;
    }
}
