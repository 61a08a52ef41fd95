package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Records a world's frames into a {@link FrameRing}, and moves the world between the frames of that ring. */
final class RingRecorder {
    private static final byte[] NOTHING = {};

    /** Packed bytes between two keyframes, per entity. With everything moving that is about 30 frames. */
    private static final long KEYFRAME_SPACING = 400;
    /**
     * The frames between two keyframes take at least this many times a keyframe's bytes, so frames get most of the
     * budget.
     */
    private static final double MIN_FRAMES_PER_KEYFRAME_BYTE = 16;

    /** Applying this many packed bytes takes a few milliseconds, so small scenes need no closer keyframes. */
    private static final long MIN_KEYFRAME_SPACING = 256 << 10;

    /** Restoring one entity from a keyframe takes about as long as applying this many packed bytes. */
    private static final long RESTORE_COST = 20;

    /** Restoring a heap compares a reference for each object, which is quick beside the object's size. */
    private static final long HEAP_RESTORE_SHARE = 50;

    /** A ring, with the state of the world at one of its frames. */
    record Position(FrameRing ring, long frame, Snapshot state) {}

    final World world;
    final FramePacker packer;
    private final KeyframeMaker keyframes;
    private FrameRing ring;
    private long playhead;

    /** The world as it is now becomes frame 0. */
    RingRecorder(World world, FramePacker packer) {
        this.world = world;
        this.packer = packer;
        keyframes = new KeyframeMaker(world, packer);
        ring = ringFrom(0);
    }

    FrameRing ring() {
        return ring;
    }

    long playhead() {
        return playhead;
    }

    /** Begins a new ring, in which the world as it is now is this frame. */
    void restartAt(long frame) {
        packer.drain();
        world.heap().discardChanges();
        ring = ringFrom(frame);
        playhead = frame;
    }

    Position position() {
        return new Position(ring, playhead, world.snapshot());
    }

    /** Takes up another ring. Its frames must have been packed with this packer's numbers. */
    void moveTo(Position position) {
        world.writeAs(Writer.HISTORY);
        world.restore(position.state());
        ring = position.ring();
        playhead = position.frame();
        finishSeek();
    }

    /** Simulates the frame after the playhead, which must be the ring's last, and adds it. */
    void record(Runnable simulate) {
        // A hand edit of a frame drops its keyframe, so that is made only once the frame has all its edits.
        addKeyframeIfDue();
        packer.beginFrame(playhead + 1);
        try {
            simulate.run();
        } finally {
            byte[] changes = packer.drain();
            List<HeapChanges> objects = world.heap().takeChanges();
            long end = ring.get(playhead++).end() + changes.length + RecordedFrame.bytesOf(objects);
            ring.add(new RecordedFrame(changes, objects, packer.checksum(), end));
            world.journal().flush();
        }
    }

    /** Simulates the frame after the playhead, and then takes back what it did. */
    void rehearse(Runnable simulate) {
        long checksum = packer.checksum();
        packer.beginFrame(playhead + 1);
        try {
            simulate.run();
        } finally {
            packer.apply(packer.drain(), false);
            world.heap().apply(world.heap().takeChanges(), false);
            world.journal().flush();
            world.writeAs(Writer.HAND);
            packer.beginFrame(playhead);
            packer.setChecksum(checksum);
        }
    }

    /** Makes the pending changes part of the playhead's frame, and removes the later frames. */
    void recordEdits() {
        RecordedFrame edited = frameWithEdits(playhead);
        packer.drain();
        world.heap().discardChanges();
        ring.cutAfter(playhead - 1);
        ring.add(edited);
    }

    /** Restores one of the ring's frames. */
    void seek(long target) {
        long work = ring.distance(playhead, target);
        Keyframe shortcut = null;
        for (Keyframe keyframe : ring.keyframesAround(target)) {
            long viaKeyframe = world.size() * RESTORE_COST
                    + world.heap().bytes() / HEAP_RESTORE_SHARE
                    + keyframe.changes().length
                    + ring.distance(keyframe.frame(), target);
            if (viaKeyframe < work) {
                work = viaKeyframe;
                shortcut = keyframe;
            }
        }
        if (shortcut != null) {
            world.writeAs(Writer.HISTORY);
            world.restore(shortcut.base());
            packer.apply(shortcut.changes(), true);
            playhead = shortcut.frame();
        }
        while (playhead != target) {
            boolean forward = playhead < target;
            RecordedFrame crossed = ring.get(forward ? ++playhead : playhead--);
            packer.apply(crossed.changes(), forward);
            world.heap().apply(crossed.objects(), forward);
            world.journal().flush();
        }
        finishSeek();
    }

    /** The ring's last frame. After a hand edit that is the playhead, because the later frames no longer follow from it. */
    long last() {
        return packer.hasChanges() ? playhead : ring.last();
    }

    /** A frame as it will be once {@link #recordEdits} has been called. */
    RecordedFrame frameWithEdits(long frame) {
        RecordedFrame recorded = ring.get(frame);
        if (frame != playhead || !packer.hasChanges()) {
            return recorded;
        }
        List<HeapChanges> edits = world.heap().pendingChanges();
        return new RecordedFrame(
                packer.peek(recorded.changes()),
                Stream.concat(recorded.objects().stream(), edits.stream()).toList(),
                packer.checksum(),
                recorded.end() + packer.pendingBytes() + RecordedFrame.bytesOf(edits));
    }

    HistorySnapshot snapshot() {
        ring.share();
        List<RecordedFrame> frames = LongStream.rangeClosed(ring.first(), last())
                .mapToObj(this::frameWithEdits)
                .toList();
        return new HistorySnapshot(world.snapshot(), playhead, ring.first(), frames, packer);
    }

    /** A snapshot of a ring that the world has left. */
    HistorySnapshot snapshotOf(Position left) {
        FrameRing other = left.ring();
        other.share();
        List<RecordedFrame> frames = LongStream.rangeClosed(other.first(), other.last())
                .mapToObj(other::get)
                .toList();
        return new HistorySnapshot(left.state(), left.frame(), other.first(), frames, packer);
    }

    /** An estimate of the memory that a snapshot would keep now, without the scripts' objects. */
    long snapshotBytes() {
        long frames = ring.last() - ring.first();
        return KeyframeMaker.snapshotBytes(world, frames == 0 ? 0 : ring.distance(ring.first(), ring.last()) / frames);
    }

    private FrameRing ringFrom(long frame) {
        return new FrameRing(frame, new RecordedFrame(NOTHING, List.of(), packer.checksum(), 0));
    }

    private void finishSeek() {
        world.journal().flush();
        world.writeAs(Writer.HAND);
        packer.beginFrame(playhead);
        packer.setChecksum(ring.get(playhead).checksum());
    }

    private void addKeyframeIfDue() {
        long since = ring.lastKeyframe();
        long packed = ring.distance(since, playhead);
        if (packed > Math.max(MIN_KEYFRAME_SPACING, world.size() * KEYFRAME_SPACING)
                && (double) packed > MIN_FRAMES_PER_KEYFRAME_BYTE * (double) ring.lastKeyframeBytes()) {
            ring.add(keyframes.make(playhead, packed / (playhead - since)));
        }
    }
}
