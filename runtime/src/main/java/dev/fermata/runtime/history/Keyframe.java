package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;

/**
 * A starting point for seeks: a snapshot, which several keyframes may share, and the packed changes from it to the
 * frame.
 *
 * @param bytes an estimate of the heap memory that it takes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and nobody changes the bytes.
record Keyframe(long frame, Snapshot base, byte[] changes, long bytes) {}
