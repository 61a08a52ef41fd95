package dev.fermata.runtime.history;

/**
 * One frame of the history, with the hand edits made in it.
 *
 * @param end the bytes of all frames up to and with this one; the difference of two is the work between them
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and nobody changes the bytes.
record RecordedFrame(byte[] changes, long checksum, long end) {
    /** The record, the array's header and a place in the ring, on a 64-bit JVM. */
    private static final int OVERHEAD = 56;

    long bytes() {
        return (long) changes.length + OVERHEAD;
    }
}
