package dev.fermata.runtime.history;

import java.util.Arrays;
import java.util.OptionalLong;

/** The checksums of a play's frames in bounded memory: every frame's at first, then every second one's, and so on. */
final class ChecksumSamples {
    private static final int MIN_CAPACITY = 16;

    private final int capacity;
    private long[] checksums = new long[MIN_CAPACITY];
    private int size;

    /** The frames from one sample to the next. */
    private long stride = 1;

    ChecksumSamples(long mostBytes) {
        capacity = Integer.highestOneBit((int) Math.max(MIN_CAPACITY, Math.min(1 << 30, mostBytes / Long.BYTES)));
    }

    long bytes() {
        return (long) Long.BYTES * checksums.length;
    }

    /** Notes a frame's checksum, and forgets those of later frames. No frame may be left out. */
    void set(long frame, long checksum) {
        if (frame / stride == capacity) {
            for (int i = 0; i < capacity / 2; i++) {
                checksums[i] = checksums[2 * i];
            }
            stride *= 2;
        }
        size = (int) (frame / stride) + 1;
        if (size > checksums.length) {
            checksums = Arrays.copyOf(checksums, 2 * checksums.length);
        }
        if (frame % stride == 0) {
            checksums[size - 1] = checksum;
        }
    }

    OptionalLong at(long frame) {
        return frame % stride == 0 && frame / stride < size
                ? OptionalLong.of(checksums[(int) (frame / stride)])
                : OptionalLong.empty();
    }

    ChecksumSamples copy() {
        ChecksumSamples copy = new ChecksumSamples((long) Long.BYTES * capacity);
        copy.checksums = checksums.clone();
        copy.size = size;
        copy.stride = stride;
        return copy;
    }
}
