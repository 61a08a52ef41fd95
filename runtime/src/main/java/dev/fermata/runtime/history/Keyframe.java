package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;

/**
 * A whole world to seek from: a snapshot, which several keyframes may share, and the packed changes from that to the frame.
 *
 * @param bytes about what it adds to the heap
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and nobody changes the bytes.
record Keyframe(long frame, Snapshot base, byte[] changes, long bytes) {}
