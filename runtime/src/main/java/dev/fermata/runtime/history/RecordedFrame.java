package dev.fermata.runtime.history;

import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.List;

/**
 * One frame of the history, with the hand edits made in it.
 *
 * @param changes those of components, packed
 * @param objects those of scripts' objects: the frame's own, then each edit's
 * @param end the total bytes of all frames up to and including this one, used to estimate the cost of a seek
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and nobody changes the bytes.
record RecordedFrame(byte[] changes, List<HeapChanges> objects, long checksum, long end) {
    /** The bytes of this record, the array's header and a slot in the ring, on a 64-bit JVM. */
    private static final int OVERHEAD = 56;

    long bytes() {
        return changes.length + bytesOf(objects) + OVERHEAD;
    }

    static long bytesOf(List<HeapChanges> objects) {
        long bytes = 0;
        for (HeapChanges run : objects) {
            bytes += run.bytes();
        }
        return bytes;
    }
}
