package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.heap.HeapSnapshot;
import org.jspecify.annotations.Nullable;

/** The whole state at one frame, from which the following frames can be simulated again. */
final class Checkpoint {
    final long frame;
    final Snapshot state;
    final long checksum;

    /** The nanoseconds that the play's frames had taken to simulate by then. */
    final long work;

    private final long entityBytes;
    private long heapBytes;

    /** The last frame that can be simulated from here, as far as is known. */
    long reach = Long.MAX_VALUE;

    Checkpoint(RingRecorder recorder, long work) {
        frame = recorder.playhead();
        state = recorder.world.snapshot();
        checksum = recorder.packer.checksum();
        entityBytes = recorder.snapshotBytes();
        this.work = work;
    }

    /** An estimate of the memory that it keeps beyond the checkpoint before it. */
    long bytes() {
        return entityBytes + heapBytes;
    }

    /** Counts the scripts' objects that it doesn't share with the checkpoint that now comes before it. */
    void follow(@Nullable Checkpoint previous) {
        heapBytes = state.heap().bytesBeyond(previous == null ? HeapSnapshot.EMPTY : previous.state.heap());
    }
}
