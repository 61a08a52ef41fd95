package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.Moves;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.SpareArrays;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Packs a world's journal into frames, keeps its checksum up to date, and applies packed frames in either direction.
 * {@link PackedFrameReader} describes the format.
 */
final class FramePacker {
    private static final EntityData NOTHING = EntityData.bare(World.ROOT);

    private final World world;
    private final EntityNumbers numbers;
    private final MovePacker moves;
    private final FrameApplier applier;
    private final Journal.Follower changes;
    private final PackedBytes pending = new PackedBytes(new byte[1024]);
    private final SpareArrays<byte[]> spareBytes = new SpareArrays<>(byte[]::new);
    private final List<Writer> writers;
    private final Map<Writer, Integer> writerNumbers;
    private final PackedFrameReader reader = new PackedFrameReader();

    /** The writer of the last pending change. */
    private @Nullable Writer lastWriter;

    /** The sum of every component's hash, so a change costs two hashes and an entity at rest none. */
    private long checksum;

    private long frame;

    /** Whether the checksum must be recomputed, as after a restore. */
    private boolean outdated = true;

    FramePacker(World world) {
        this(world, new EntityNumbers(world), new ArrayList<>(), new HashMap<>());
    }

    /** Numbers entities and writers as the other does, so that it can apply these frames. Both need the same thread. */
    FramePacker(World world, FramePacker other) {
        this(world, new EntityNumbers(world, other.numbers), other.writers, other.writerNumbers);
    }

    private FramePacker(World world, EntityNumbers numbers, List<Writer> writers, Map<Writer, Integer> writerNumbers) {
        this.world = world;
        this.numbers = numbers;
        this.writers = writers;
        this.writerNumbers = writerNumbers;
        world.heap().follow();
        moves = new MovePacker(numbers, reader.packer(Components.TRANSFORM));
        applier = new FrameApplier(world, numbers);
        changes = world.journal().follow(this::pack, this::packMoves);
    }

    /** Looks up entities' numbers anew. Call it where the packer whose numbers these are may have swept them. */
    void refreshNumbers() {
        moves.forgetAll();
        applier.forgetAll();
    }

    EntityNumbers numbers() {
        return numbers;
    }

    /** Returns the checksum of the world as it is now. */
    long checksum() {
        changes.catchUp();
        if (outdated) {
            outdated = false;
            checksum = 0;
            for (EntityNode node : world.root().subtree()) {
                long entity = numbers.of(node).hash;
                node.differences(NOTHING, (type, absent, component) -> {
                    if (!type.isAnnotation()) {
                        checksum += reader.packer(type).hash(entity, requireNonNull(component))
                                + (node.isRoot() ? 0 : reader.packer(type).hashOfPresence(entity));
                    }
                });
            }
        }
        return checksum + world.heap().checksum();
    }

    /** Sets the checksum of the world as it is now. */
    void setChecksum(long whole) {
        checksum = whole - world.heap().checksum();
        outdated = false;
    }

    /** Whether anything but history itself has changed the world since the last {@link #drain}. */
    boolean hasChanges() {
        return pendingBytes() > 0 || world.heap().hasChanges();
    }

    /** Returns the size of the changes since the last {@link #drain}. */
    int pendingBytes() {
        changes.catchUp();
        return pending.position();
    }

    /** Sets the frame that the following changes belong to. */
    void beginFrame(long frame) {
        this.frame = frame;
    }

    /** Returns the changes since the last call. */
    byte[] drain() {
        changes.catchUp();
        return pending.drainInto(spareBytes);
    }

    /** Takes over the memory of a frame that nothing will read again. */
    void recycle(RecordedFrame unused) {
        spareBytes.add(unused.changes());
        unused.objects().forEach(world.heap()::recycle);
    }

    /** Returns a frame's earlier bytes followed by the pending changes, which stay pending. */
    byte[] peek(byte[] earlier) {
        changes.catchUp();
        return pending.copyAfter(earlier);
    }

    /** Applies a frame's changes to the world, or reverts them. */
    void apply(byte[] packed, boolean forward) {
        world.writeAs(Writer.HISTORY);
        reader.visit(packed, forward, applier);
    }

    /** Visits a frame's changes, in reverse order when going backward. */
    void visit(byte[] packed, boolean forward, PackedFrameReader.Visitor visitor) {
        reader.visit(packed, forward, visitor);
    }

    /** Returns the writers indexed by their number in packed frames. */
    List<Writer> writers() {
        return writers;
    }

    /** Drops the pending changes. Use this instead of {@link #drain} when no frames are kept. */
    void discard() {
        changes.catchUp();
        pending.moveTo(0);
        world.heap().discardChanges();
        numbers.sweep(Long.MAX_VALUE);
    }

    /** Packs one change, and returns the change in the checksum. */
    long put(PackedBytes out, EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after) {
        EntityNumbers.Slot slot = numbers.of(node);
        slot.lastFrame = Math.max(slot.lastFrame, frame);
        ComponentPacker packer = reader.packer(type);
        int kind = before == null
                ? PackedFrameReader.ADDED
                : after == null ? PackedFrameReader.REMOVED : PackedFrameReader.CHANGED;
        int start = out.beginBlock();
        out.putCount(slot.number);
        out.putCount((type.index() << PackedFrameReader.KIND_BITS) | kind);
        long change = packer.putChange(
                out, slot.hash, before == null ? packer.initial() : before, after == null ? packer.initial() : after);
        out.endBlock(start);
        if (type.isAnnotation()) {
            return 0;
        }
        // On the root, a component that is missing and one at its defaults are the same state.
        return kind == PackedFrameReader.CHANGED || node.isRoot()
                ? change
                : change + (kind == PackedFrameReader.ADDED ? 1 : -1) * packer.hashOfPresence(slot.hash);
    }

    private void pack(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (type == Components.TREE_POSITION && before == null) {
            moves.forget(node);
        }
        if (isRecorded(writer)) {
            checksum += put(pending, node, type, before, after);
        }
    }

    private void packMoves(Moves each) {
        while (each.next()) {
            if (isRecorded(each.writer())) {
                checksum += moves.put(pending, each);
            }
        }
    }

    /** Names the writer of the next change. History's own changes aren't recorded again. */
    private boolean isRecorded(Writer writer) {
        if (writer == Writer.HISTORY) {
            outdated = true;
            return false;
        }
        if (writer != lastWriter || pending.position() == 0) {
            putWriter(writer);
        }
        return true;
    }

    private void putWriter(Writer writer) {
        lastWriter = writer;
        int start = pending.beginBlock();
        pending.putCount(writerNumbers.computeIfAbsent(writer, added -> {
            writers.add(added);
            return writers.size() - 1;
        }));
        pending.putCount(PackedFrameReader.WRITER);
        pending.endBlock(start);
    }
}
