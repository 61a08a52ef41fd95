package dev.fermata.runtime.history;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records a world frame by frame within a budget of bytes, and restores any frame: the newest from memory, and older
 * ones by simulating them again. Its queries change nothing, and their answers include the hand edits that haven't been
 * recorded yet.
 */
public final class History {
    private final long budget;
    private final LongSupplier clock;
    private final FramePacker packer;
    private final RingRecorder recorder;
    private final DroppedFrames dropped;
    private final RetakeComparison retake;
    private final Signal<FrameRange> framesLost = new Signal<>();

    private final Signal<Long> framesReplaced = new Signal<>();

    /** The newest frames, while the playhead is among dropped ones. The recorder's ring then holds a few of those. */
    private RingRecorder.@Nullable Position newest;

    private long revision;

    /** How often frames have been replaced or removed. */
    private long cuts;

    /** The frames up to this one were recorded with other scripts. */
    private long lastFrameOfOldScripts = -1;

    /** The world as it is now becomes frame 0. Frames that don't fit into the budget are gone for good. */
    public History(World world, long budget) {
        this(world, budget, Optional.empty(), () -> 0);
    }

    /** The world as it is now becomes frame 0. The clock gives nanoseconds, to tell how long frames take. */
    public History(World world, long budget, Resimulator resimulator, LongSupplier clock) {
        this(world, budget, Optional.of(resimulator), clock);
    }

    private History(World world, long budget, Optional<Resimulator> resimulator, LongSupplier clock) {
        this.budget = budget;
        this.clock = clock;
        packer = new FramePacker(world);
        recorder = new RingRecorder(world, packer);
        retake = new RetakeComparison(recorder);
        dropped = new DroppedFrames(recorder, budget, resimulator);
        dropped.checksums.set(0, checksum());
    }

    /** The oldest frame that can be restored. */
    public long first() {
        return Math.min(firstInMemory(), dropped.checkpoints.firstFrame());
    }

    /** The oldest of the frames that need no simulation. It is above 0 once the budget has been reached. */
    public long firstInMemory() {
        return newestRing().first();
    }

    /** The newest frame. After a hand edit that is the playhead, because the later frames no longer follow from it. */
    public long last() {
        return packer.hasChanges() ? playhead() : newestRing().last();
    }

    public long playhead() {
        return recorder.playhead();
    }

    /** The frames that are known to be lost, oldest first. Those before {@link #first} are among them. */
    public List<FrameRange> gaps() {
        return dropped.gapsBefore(newestRing());
    }

    /** The gap that a frame is in. */
    public Optional<FrameRange> gapAt(long frame) {
        return gaps().stream().filter(gap -> gap.contains(frame)).findFirst();
    }

    /** Emitted with each gap that simulating has brought to light. */
    public Signal<FrameRange> framesLost() {
        return framesLost;
    }

    /**
     * Emitted with a frame when that one and all later ones are dropped or would now run differently. A hand edit gives
     * the frame after its own, and a reload gives 0.
     */
    public Signal<Long> framesReplaced() {
        return framesReplaced;
    }

    public long bytes() {
        return recorder.ring().bytes() + (newest == null ? 0 : newest.ring().bytes()) + dropped.bytes();
    }

    /** Returns the checksum of the whole simulation state at the playhead. */
    public long checksum() {
        return packer.checksum();
    }

    /** Returns the checksum that a frame of the playhead's ring was recorded with. */
    long checksumAt(long frame) {
        return recorder.frameWithEdits(frame).checksum();
    }

    /** Simulates the frame after the playhead and records it, in place of any that were recorded after it. */
    public void record(Runnable simulate) {
        recordEdits();
        cutFuture();
        lastFrameOfOldScripts = Math.min(lastFrameOfOldScripts, playhead());
        dropped.checkpoints.addIfDue(recorder);
        long began = clock.getAsLong();
        try {
            recorder.record(simulate);
        } finally {
            revision++;
            dropped.checkpoints.count(
                    playhead(), recorder.ring().get(playhead()).bytes(), clock.getAsLong() - began);
            dropped.checksums.set(playhead(), checksum());
            // One step back is always possible, however small the budget.
            recorder.ring().trim(budget - dropped.reservedBytes(), playhead() - 1, packer::recycle);
            packer.numbers().sweep(firstInMemory());
        }
    }

    /** Simulates the frame after the playhead only to watch it. The world and the recorded future stay as they were. */
    public void rehearse(Runnable simulate) {
        recordEdits();
        recorder.rehearse(simulate);
    }

    /**
     * Notes that the scripts are being reloaded, and drops the frames after the playhead. If the code is another, the
     * dropped frames can't be simulated again.
     */
    public void reload(boolean sameCode) {
        dropFuture();
        lastFrameOfOldScripts = playhead();
        if (!sameCode) {
            cuts++;
            dropped.checkpoints.cutFrom(0);
        }
        framesReplaced.emit(0L);
    }

    /** Makes the hand edits since the last call part of the playhead's frame. They end the recorded future. */
    public void recordEdits() {
        if (packer.hasChanges()) {
            revision = revision();
            recorder.recordEdits();
            newest = null;
            cuts++;
            dropped.checkpoints.cutFrom(playhead());
            dropped.checksums.set(playhead(), checksum());
            retake.clear();
            framesReplaced.emit(playhead() + 1);
        }
    }

    /** Drops the frames after the playhead. */
    public void dropFuture() {
        recordEdits();
        revision += last() - playhead();
        cutFuture();
        retake.clear();
    }

    /** Drops the frames after the playhead, but remembers them for {@link #divergence}. */
    public void beginRetake() {
        recordEdits();
        if (newest == null) {
            retake.expect(cutFuture());
        } else {
            retake.expect(cutFuture(), dropped.checksums.copy());
        }
        // With other code the frames may well differ.
        if (playhead() < lastFrameOfOldScripts) {
            retake.clear();
        }
    }

    /** Call this after each frame of a retake. It reports the first frame that isn't as it was in the take before. */
    public Optional<Divergence> divergence() {
        return retake.compare();
    }

    /** Restores this frame or, if it is lost, the nearest. A single step into a gap goes to the gap's other side. */
    public void seek(long frame) {
        recordEdits();
        long target = nearestTo(frame);
        if (!recorder.ring().holdsChangesOf(target) && target != playhead()) {
            List<FrameRange> known = gaps();
            while (!takeUpRingWith(target)) {
                target = nearestTo(frame);
            }
            reportGapsBeyond(known);
        }
        recorder.seek(target);
    }

    /**
     * Goes back from the playhead, frame by frame, without touching the world, and gives these entities as they were.
     * It simulates nothing, so it ends with the frames in memory.
     *
     * @param mostBytes how much of the history to read at most, beyond the first frame
     * @return the states one frame back, two frames back and so on, each in the order of the entities given
     */
    public List<List<EntityData>> lookBack(List<EntityNode> entities, int mostFrames, long mostBytes) {
        return new RecentChanges(recorder).lookBack(entities, mostFrames, mostBytes);
    }

    /** Returns a number that changes whenever a frame is added, edited or dropped. */
    public long revision() {
        Heap heap = recorder.world.heap();
        return revision
                + packer.pendingBytes()
                + (heap.hasChanges() ? RecordedFrame.bytesOf(heap.pendingChanges()) : 0);
    }

    /** The frames around the playhead that are in memory. */
    public HistorySnapshot snapshot() {
        return recorder.snapshot();
    }

    /** The frames from {@link #firstInMemory} to the last. */
    public HistorySnapshot snapshotOfNewest() {
        return newest == null || packer.hasChanges() ? snapshot() : recorder.snapshotOf(newest);
    }

    /** A reader of the frames before one of this history's snapshots. It is empty if none can be simulated. */
    public Optional<DroppedFramesReader> before(HistorySnapshot later, Supplier<Resimulator> resimulator) {
        return later.first() <= first()
                ? Optional.empty()
                : Optional.of(new DroppedFramesReader(
                        dropped.checkpoints.stretchesUpTo(
                                later.first(), later.firstChecksum(), dropped.checksums.copy()),
                        resimulator.get(),
                        cuts));
    }

    /** Takes note of the lost frames that a reader has come upon, unless frames have been replaced since it was made. */
    public void learnFrom(DroppedFramesReader reader) {
        if (reader.cuts == cuts) {
            List<FrameRange> known = gaps();
            reader.markLostFrames();
            reportGapsBeyond(known);
        }
    }

    /** Whether {@link #rehearse} can reproduce this frame: its predecessor isn't lost, and the scripts are unchanged. */
    public boolean canRehearse(long frame) {
        return frame > first()
                && frame <= last()
                && frame > lastFrameOfOldScripts
                && gapAt(frame - 1).isEmpty();
    }

    /** Reads something with the world at another frame, and then goes back to the playhead. */
    public <T> T at(long frame, Supplier<T> reader) {
        long playhead = playhead();
        seek(frame);
        try {
            return reader.get();
        } finally {
            seek(playhead);
        }
    }

    /** The checksum that a frame was recorded with, if that has been kept. */
    public OptionalLong recordedChecksum(long frame) {
        recordEdits();
        return dropped.checksums.at(frame);
    }

    /** The states from which the frames after this one can be simulated again, as far as there are any. */
    public StartStates startStatesAfter(long frame) {
        recordEdits();
        NavigableMap<Long, Snapshot> states = dropped.checkpoints.states();
        long inMemory = Math.max(frame, Math.max(firstInMemory(), lastFrameOfOldScripts));
        if (inMemory < last() && states.floorKey(inMemory) == null) {
            states.put(inMemory, at(inMemory, recorder.world::snapshot));
        }
        return new StartStates(states, dropped.checksums.copy());
    }

    /** What the playhead's frame did, in order. */
    public List<EntityChange> changesAtPlayhead() {
        return new RecentChanges(recorder).changesAtPlayhead();
    }

    /** What the playhead's frame did to scripts' objects, in order. */
    public List<HeapChanges> objectChangesAtPlayhead() {
        return recorder.frameWithEdits(playhead()).objects();
    }

    private FrameRing newestRing() {
        return newest == null || packer.hasChanges() ? recorder.ring() : newest.ring();
    }

    /** Makes the playhead's frame the newest, and returns those of its ring that came after it. */
    private List<RecordedFrame> cutFuture() {
        if (newest == null && last() == playhead()) {
            return List.of();
        }
        newest = null;
        cuts++;
        dropped.checkpoints.cutFrom(playhead() + 1);
        framesReplaced.emit(playhead() + 1);
        return recorder.ring().cutAfter(playhead());
    }

    private void reportGapsBeyond(List<FrameRange> known) {
        gaps().stream().filter(gap -> !known.contains(gap)).forEach(framesLost::emit);
    }

    private long nearestTo(long frame) {
        long target = Math.max(first(), Math.min(frame, last()));
        FrameRange gap = target < firstInMemory() ? gapAt(target).orElse(null) : null;
        if (gap == null) {
            return target;
        }
        boolean forward =
                Math.abs(target - playhead()) == 1 ? target > playhead() : target - gap.first() > gap.last() - target;
        return forward ? gap.last() + 1 : gap.first() - 1;
    }

    /** Gives the recorder a ring that holds the frame. Returns false if the frame turns out to be lost. */
    private boolean takeUpRingWith(long frame) {
        if (recorder.ring().holdsChangesOf(frame) || frame == playhead()) {
            return true;
        }
        Optional<Stretch> stretch =
                newestRing().holdsChangesOf(frame) ? Optional.empty() : dropped.stretchWith(frame, newestRing());
        Optional<RingRecorder.Position> simulated = stretch.flatMap(each -> dropped.simulate(each, frame));
        if (simulated.isPresent()) {
            newest = newest == null ? recorder.position() : newest;
            recorder.moveTo(simulated.get());
        } else if (stretch.isPresent()) {
            return false;
        } else if (newest != null) {
            recorder.moveTo(newest);
            newest = null;
        }
        return true;
    }
}
