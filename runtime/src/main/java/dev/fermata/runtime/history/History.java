package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapChanges;
import dev.fermata.runtime.world.heap.HeapDiff;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Records a world frame by frame within a budget of bytes, and restores any frame that is still in memory. Its queries
 * change nothing, and their answers include the hand edits that haven't been recorded yet.
 */
public final class History {
    private static final byte[] NOTHING = {};

    /** Packed bytes between two keyframes, per entity. With everything moving that is about 30 frames. */
    private static final long KEYFRAME_SPACING = 400;
    /**
     * The frames between two keyframes take at least this many times a keyframe's bytes, so frames get most of the
     * budget.
     */
    private static final double MIN_FRAMES_PER_KEYFRAME_BYTE = 6;

    /** Applying this many packed bytes takes a few milliseconds, so small scenes need no closer keyframes. */
    private static final long MIN_KEYFRAME_SPACING = 256 << 10;

    /** Restoring one entity from a keyframe takes about as long as applying this many packed bytes. */
    private static final long RESTORE_COST = 20;

    /** Restoring a heap compares a reference for each object, which is quick beside the object's size. */
    private static final long HEAP_RESTORE_SHARE = 50;

    private final World world;
    private final long budget;
    private final FramePacker packer;
    private final KeyframeMaker keyframes;
    private final FrameRing ring = new FrameRing();
    private long playhead;
    private long revision;

    /** The frames up to this one were recorded with other scripts. */
    private long lastFrameOfOldScripts = -1;

    /** The previous take's frames that a retake is still expected to reproduce. */
    private Deque<RecordedFrame> expected = new ArrayDeque<>();

    /** The world as it is now becomes frame 0. */
    public History(World world, long budget) {
        this.world = world;
        this.budget = budget;
        packer = new FramePacker(world);
        keyframes = new KeyframeMaker(world, packer);
        ring.add(new RecordedFrame(NOTHING, List.of(), packer.checksum(), 0));
    }

    /** The oldest frame that is left. It is above 0 once the budget has been reached. */
    public long first() {
        return ring.first();
    }

    /** The newest frame. After a hand edit that is the playhead, because the later frames no longer follow from it. */
    public long last() {
        return packer.hasChanges() ? playhead : ring.last();
    }

    public long playhead() {
        return playhead;
    }

    public long bytes() {
        return ring.bytes();
    }

    /** Returns the checksum of the whole simulation state at the playhead. */
    public long checksum() {
        return packer.checksum();
    }

    /** Returns the checksum that a frame was recorded with. */
    long checksumAt(long frame) {
        return frameWithEdits(frame).checksum();
    }

    /** Simulates the frame after the playhead and records it, in place of any that were recorded after it. */
    public void record(Runnable simulate) {
        recordEdits();
        ring.cutAfter(playhead);
        lastFrameOfOldScripts = Math.min(lastFrameOfOldScripts, playhead);
        packer.beginFrame(playhead + 1);
        try {
            simulate.run();
        } finally {
            append(packer.drain(NOTHING), ring.get(playhead++).end());
            addKeyframeIfDue();
            trimToBudget();
            world.journal().flush();
        }
    }

    /** Simulates the frame after the playhead only to watch it. The world and the recorded future stay as they were. */
    public void rehearse(Runnable simulate) {
        recordEdits();
        long checksum = checksum();
        packer.beginFrame(playhead + 1);
        try {
            simulate.run();
        } finally {
            packer.apply(packer.drain(NOTHING), false);
            world.heap().apply(world.heap().takeChanges(), false);
            world.journal().flush();
            world.writeAs(Writer.HAND);
            packer.beginFrame(playhead);
            packer.setChecksum(checksum);
        }
    }

    /** Notes that the scripts are being reloaded, and drops the frames after the playhead. */
    public void reload() {
        dropFuture();
        lastFrameOfOldScripts = playhead;
    }

    /** Makes the hand edits since the last call part of the playhead's frame. They end the recorded future. */
    public void recordEdits() {
        if (packer.hasChanges()) {
            revision = revision();
            RecordedFrame edited = frameWithEdits(playhead);
            packer.drain(NOTHING);
            world.heap().discardChanges();
            ring.cutAfter(playhead - 1);
            ring.add(edited);
            expected.clear();
        }
    }

    /** Drops the frames after the playhead. */
    public void dropFuture() {
        recordEdits();
        revision += ring.cutAfter(playhead).size();
        expected.clear();
    }

    /** Drops the frames after the playhead, but remembers them for {@link #divergence}. */
    public void beginRetake() {
        recordEdits();
        Deque<RecordedFrame> future = new ArrayDeque<>(ring.cutAfter(playhead));
        future.addAll(expected);
        // With other code the frames may well differ.
        expected = playhead < lastFrameOfOldScripts ? new ArrayDeque<>() : future;
    }

    /**
     * Call this after each frame of a retake. The first time that one isn't as it was in the take before, this gives
     * what differs, with the old take's values as {@code before}.
     */
    public Optional<Change> divergence() {
        RecordedFrame old = expected.poll();
        if (old == null || old.checksum() == packer.checksum()) {
            return Optional.empty();
        }
        expected.clear();
        Snapshot now = world.snapshot();
        packer.apply(ring.get(playhead).changes(), false);
        packer.apply(old.changes(), true);
        Snapshot then = world.snapshot();
        world.restore(now);
        world.journal().flush();
        return then.changesTo(now).findFirst().or(() -> objectDivergence(old));
    }

    private Optional<Change> objectDivergence(RecordedFrame old) {
        List<HeapChanges> own = ring.get(playhead).objects();
        Heap then = world.heap().copy();
        then.apply(own, false);
        List<Integer> changed = Stream.concat(own.stream(), old.objects().stream())
                .flatMap(run -> run.writers().keySet().stream())
                .distinct()
                .toList();
        try {
            then.apply(old.objects(), true);
            HeapDiff diff = new HeapDiff(then, world.heap());
            return changed.stream()
                    .flatMap(number -> diff.of(number, root -> true))
                    .findFirst()
                    .map(Change::of);
        } catch (RuntimeException numberedOtherwise) {
            // A drag's intermediate objects took numbers in the first take, and aren't made in a retake.
            return Optional.empty();
        }
    }

    /** Restores the recorded frame nearest to this one. */
    public void seek(long frame) {
        recordEdits();
        long target = Math.max(first(), Math.min(frame, last()));
        long work = distance(playhead, target);
        Keyframe shortcut = null;
        for (Keyframe keyframe : ring.keyframesAround(target)) {
            long viaKeyframe = world.size() * RESTORE_COST
                    + world.heap().bytes() / HEAP_RESTORE_SHARE
                    + keyframe.changes().length
                    + distance(keyframe.frame(), target);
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
        world.journal().flush();
        world.writeAs(Writer.HAND);
        packer.beginFrame(playhead);
        packer.setChecksum(ring.get(playhead).checksum());
    }

    /**
     * Goes back from the playhead, frame by frame, without touching the world, and gives these entities as they were.
     *
     * @param mostBytes how much of the history to read at most, beyond the first frame
     * @return the states one frame back, two frames back and so on, each in the order of the entities given
     */
    public List<List<EntityData>> lookBack(List<EntityNode> entities, int mostFrames, long mostBytes) {
        int[] numbers = entities.stream()
                .mapToInt(node -> packer.numbers().of(node).number)
                .toArray();
        EntityData[] states = entities.stream().map(EntityNode::data).toArray(EntityData[]::new);
        List<List<EntityData>> past = new ArrayList<>();
        for (long frame = playhead;
                frame > first() && past.size() < mostFrames && distance(frame, playhead) <= mostBytes;
                frame--) {
            packer.visit(frameWithEdits(frame).changes(), false, (entity, type, writer, change) -> {
                for (int i = 0; i < numbers.length; i++) {
                    if (numbers[i] == entity) {
                        states[i] = states[i].with(type, change.apply(states[i].get(type)));
                    }
                }
            });
            past.add(List.of(states));
        }
        return past;
    }

    /** Returns a number that changes whenever a frame is added, edited or dropped. */
    public long revision() {
        return revision
                + packer.pendingBytes()
                + (world.heap().hasChanges()
                        ? RecordedFrame.bytesOf(world.heap().pendingChanges())
                        : 0);
    }

    public HistorySnapshot snapshot() {
        return new HistorySnapshot(
                world.snapshot(),
                playhead,
                first(),
                LongStream.rangeClosed(first(), last())
                        .mapToObj(this::frameWithEdits)
                        .toList(),
                packer);
    }

    /**
     * Whether {@link #rehearse} can reproduce this frame: its predecessor is in memory, and the scripts are unchanged.
     */
    public boolean canRehearse(long frame) {
        return frame > first() && frame > lastFrameOfOldScripts;
    }

    /** What the playhead's frame did, in order. */
    public List<EntityChange> changesAtPlayhead() {
        List<EntityChange> changes = new ArrayList<>();
        Map<Integer, Integer> earliest = new HashMap<>();
        packer.visit(frameWithEdits(playhead).changes(), false, (entity, type, number, change) -> {
            Writer writer = packer.writers().get(number);
            EntityChange later = earliest.containsKey(entity) ? changes.get(earliest.get(entity)) : null;
            String id = packer.numbers().id(entity);
            EntityData after = later != null
                    ? later.before()
                    : Optional.ofNullable(world.find(id)).map(EntityNode::data).orElse(EntityData.bare(id));
            EntityData before = after.with(type, change.apply(after.get(type)));
            if (later != null && later.writer().equals(writer)) {
                changes.set(requireNonNull(earliest.get(entity)), new EntityChange(writer, before, later.after()));
            } else {
                earliest.put(entity, changes.size());
                changes.add(new EntityChange(writer, before, after));
            }
        });
        Collections.reverse(changes);
        return changes;
    }

    /** What the playhead's frame did to scripts' objects, in order. */
    public List<HeapChanges> objectChangesAtPlayhead() {
        return frameWithEdits(playhead).objects();
    }

    /** A frame as it will be once {@link #recordEdits} has been called. */
    private RecordedFrame frameWithEdits(long frame) {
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

    private void append(byte[] changes, long start) {
        revision++;
        List<HeapChanges> objects = world.heap().takeChanges();
        ring.add(new RecordedFrame(
                changes, objects, packer.checksum(), start + changes.length + RecordedFrame.bytesOf(objects)));
    }

    private void addKeyframeIfDue() {
        long since = ring.lastKeyframe();
        long packed = distance(since, playhead);
        if (packed > Math.max(MIN_KEYFRAME_SPACING, world.size() * KEYFRAME_SPACING)
                && (double) packed > MIN_FRAMES_PER_KEYFRAME_BYTE * (double) ring.lastKeyframeBytes()) {
            ring.add(keyframes.make(playhead, packed / (playhead - since)));
        }
    }

    /** One step back is always possible, however small the budget. */
    private void trimToBudget() {
        while (ring.bytes() > budget && first() < playhead - 1) {
            ring.dropOldest();
        }
        packer.numbers().sweep(first());
    }

    private long distance(long from, long to) {
        return Math.abs(ring.get(to).end() - ring.get(from).end());
    }
}
