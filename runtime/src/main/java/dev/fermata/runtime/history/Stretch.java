package dev.fermata.runtime.history;

import java.util.OptionalLong;

/**
 * The frames from a checkpoint up to the next one, or up to the oldest frame in memory.
 *
 * @param last the last frame that can be simulated, as far as is known; it is before {@code end} if some are lost
 */
record Stretch(Checkpoint start, long last, long end, long endChecksum, ChecksumSamples samples) {
    static Stretch of(Checkpoint start, long end, long endChecksum, ChecksumSamples samples) {
        return new Stretch(start, Math.min(start.reach, end), end, endChecksum, samples);
    }

    long first() {
        return start.frame;
    }

    /** The checksum that a frame was recorded with, if it has been kept. */
    OptionalLong checksumAt(long frame) {
        return frame == end ? OptionalLong.of(endChecksum) : samples.at(frame);
    }
}
