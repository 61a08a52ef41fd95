package dev.fermata.runtime.history;

/**
 * One frame of the history, with the hand edits made in it.
 *
 * @param end the total bytes of all frames up to and including this one, used to estimate the cost of a seek
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and nobody changes the bytes.
record RecordedFrame(byte[] changes, long checksum, long end) {
    /** The bytes of this record, the array's header and a slot in the ring, on a 64-bit JVM. */
    private static final int OVERHEAD = 56;

    long bytes() {
        return (long) changes.length + OVERHEAD;
    }
}
