package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Packs a world's journal into {@link PackedFrameReader} and keeps its checksum, and applies packed frames in either direction. */
final class FramePacker {
    private final World world;
    private ScriptClasses classes;
    private final EntityNumbers numbers;
    private final Journal.Follower changes;
    private final PackedBytes pending = new PackedBytes(new byte[1024]);
    private final List<Writer> writers = new ArrayList<>();
    private final Map<Writer, Integer> writerNumbers = new HashMap<>();
    private PackedFrameReader blocks;

    /** Of the last change that is pending. */
    private @Nullable Writer lastWriter;

    /** The sum of every component's hash, so a change costs two hashes and an entity at rest none. */
    private long checksum;

    private long frame;

    /** Whether the checksum is from before a reload, which may have changed the defaults that it leaves out. */
    private boolean outdated = true;

    FramePacker(World world, ScriptClasses classes) {
        this.world = world;
        this.classes = classes;
        blocks = new PackedFrameReader(classes);
        numbers = new EntityNumbers(world);

        changes = world.journal().follow(this::pack);
    }

    EntityNumbers numbers() {
        return numbers;
    }

    /** Up to date as of the last {@link #drain}. */
    long checksum() {
        if (outdated) {
            changes.catchUp();
            outdated = false;
            checksum = 0;
            for (EntityNode node : world.root().subtree()) {
                long entity = numbers.of(node).hash;
                for (ComponentType<?> type : node.data().types()) {
                    checksum += blocks.packer(type).hash(entity, requireNonNull(node.get(type)))
                            + (node.isRoot() ? 0 : blocks.packer(type).hashOfPresence(entity));
                }
            }
        }
        return checksum;
    }

    /** One that isn't of the current scripts is worked out anew when it is needed. */
    void setChecksum(long checksum, boolean current) {
        this.checksum = checksum;
        outdated = !current;
    }

    void use(ScriptClasses reloaded) {
        classes = reloaded;
        blocks = new PackedFrameReader(reloaded);
        outdated = true;
    }

    /** Whether anything but history itself has changed the world since the last {@link #drain}. */
    boolean hasChanges() {
        changes.catchUp();
        return pending.position() > 0;
    }

    /** Says which frame the coming changes belong to. */
    void beginFrame(long frame) {
        this.frame = frame;
    }

    /** The changes since the last call, after those that the frame had already. */
    byte[] drain(byte[] earlier) {
        changes.catchUp();
        return pending.drainAfter(earlier);
    }

    /** Takes the world across a frame. */
    void apply(byte[] packed, boolean forward) {
        world.writeAs(Writer.HISTORY);
        visit(packed, forward, (entity, type, writer, change) -> {
            if (type == Components.PLACE && world.find(numbers.id(entity)) == null) {
                world.create(numbers.id(entity), (TreePosition) requireNonNull(change.apply(null)));
            } else {
                EntityNode node = numbers.node(entity);
                world.put(node, type, change.apply(node.get(type)));
            }
            world.journal().flushBatch();
        });
    }

    /** Goes through a frame's blocks, last first if it goes backward. */
    void visit(byte[] packed, boolean forward, PackedFrameReader.Visitor visitor) {
        blocks.visit(packed, forward, visitor);
    }

    /** By number. */
    List<Writer> writers() {
        return writers;
    }

    ScriptClasses classes() {
        return classes;
    }

    /** Like {@link #drain}, for where no frames are kept. */
    void discard() {
        changes.catchUp();
        pending.moveTo(0);
        numbers.sweep(Long.MAX_VALUE);
    }

    /** Packs one change, and gives the change in the checksum. */
    long put(PackedBytes out, EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after) {
        EntityNumbers.Slot slot = numbers.of(node);
        slot.lastFrame = Math.max(slot.lastFrame, frame);
        ComponentPacker packer = blocks.packer(type);
        int kind = before == null
                ? PackedFrameReader.ADDED
                : after == null ? PackedFrameReader.REMOVED : PackedFrameReader.CHANGED;
        int start = out.beginBlock();
        out.putCount(slot.number);
        out.putCount((type.index() << PackedFrameReader.KIND_BITS) | kind);
        long change = packer.putChange(
                out, slot.hash, before == null ? packer.initial() : before, after == null ? packer.initial() : after);
        out.endBlock(start);
        // On the root, a component that is missing and one at its defaults are the same state.
        return kind == PackedFrameReader.CHANGED || node.isRoot()
                ? change
                : change + (kind == PackedFrameReader.ADDED ? 1 : -1) * packer.hashOfPresence(slot.hash);
    }

    private void pack(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (writer == Writer.HISTORY) {
            return;
        }
        if (writer != lastWriter || pending.position() == 0) {
            noteWriter(writer);
        }
        checksum += put(pending, node, type, before, after);
    }

    private void noteWriter(Writer writer) {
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
