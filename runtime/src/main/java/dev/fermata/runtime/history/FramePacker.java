package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.Place;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Packs a world's journal into bytes and keeps its checksum, and applies packed frames in either direction.
 *
 * <p>A frame is a row of blocks: length, entity number, component type and kind, then the change. An addition is packed
 * as the change from the component's defaults, and a removal as the change to them.
 */
final class FramePacker {
    /** Is told of one block of a frame; {@code change} maps the component before it to the one after, or the reverse. */
    interface Visitor {
        void visit(int entity, ComponentType<?> type, UnaryOperator<@Nullable Record> change);
    }

    private static final int CHANGED = 0;
    private static final int ADDED = 1;
    private static final int REMOVED = 2;
    private static final int KIND_BITS = 2;

    private final World world;
    private ScriptClasses classes;
    private final EntityNumbers numbers;
    private final Journal.Follower changes;
    private final Bytes pending = new Bytes(new byte[1024]);
    private @Nullable ComponentPacker[] packers = {};
    private int[] blockStarts = new int[1024];

    /** The sum of every component's hash, so a change costs two hashes and an entity at rest none. */
    private long checksum;

    private long frame;

    /** Whether the checksum is from before a reload, which may have changed the defaults that it leaves out. */
    private boolean outdated = true;

    FramePacker(World world, ScriptClasses classes) {
        this.world = world;
        this.classes = classes;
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
                    checksum += packer(type).hash(entity, requireNonNull(node.get(type)))
                            + (node.isRoot() ? 0 : packer(type).hashOfPresence(entity));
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
        packers = new ComponentPacker[0];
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
        visit(packed, forward, (entity, type, change) -> {
            if (type == Components.PLACE && world.find(numbers.id(entity)) == null) {
                world.create(numbers.id(entity), (Place) requireNonNull(change.apply(null)));
            } else {
                EntityNode node = numbers.node(entity);
                world.put(node, type, change.apply(node.get(type)));
            }
        });
    }

    /** Goes through a frame's blocks, last first if it goes backward. */
    void visit(byte[] packed, boolean forward, Visitor visitor) {
        Bytes in = new Bytes(packed);
        int blocks = 0;
        while (in.position() < packed.length) {
            int length = in.count();
            blockStarts = blocks < blockStarts.length ? blockStarts : Arrays.copyOf(blockStarts, 2 * blocks);
            blockStarts[blocks++] = in.position();
            in.moveTo(in.position() + length);
        }
        for (int i = 0; i < blocks; i++) {
            in.moveTo(blockStarts[forward ? i : blocks - 1 - i]);
            int entity = in.count();
            int head = in.count();
            ComponentType<?> type = ComponentType.at(head >> KIND_BITS);
            boolean ends = (head & ((1 << KIND_BITS) - 1)) == (forward ? REMOVED : ADDED);
            visitor.visit(
                    entity,
                    type,
                    component -> ends
                            ? null
                            : packer(type).cross(in, component == null ? type.initial() : component, forward));
        }
    }

    private void pack(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (writer == Writer.HISTORY) {
            return;
        }
        EntityNumbers.Slot slot = numbers.of(node);
        slot.lastFrame = Math.max(slot.lastFrame, frame);
        ComponentPacker packer = packer(type);
        int kind = before == null ? ADDED : after == null ? REMOVED : CHANGED;
        int start = pending.beginBlock();
        pending.putCount(slot.number);
        pending.putCount((type.index() << KIND_BITS) | kind);
        checksum += packer.putChange(
                pending,
                slot.hash,
                before == null ? packer.initial() : before,
                after == null ? packer.initial() : after);
        pending.endBlock(start);
        // On the root, a component that is missing and one at its defaults are the same state.
        if (kind != CHANGED && !node.isRoot()) {
            checksum += (kind == ADDED ? 1 : -1) * packer.hashOfPresence(slot.hash);
        }
    }

    private ComponentPacker packer(ComponentType<?> type) {
        if (type.index() >= packers.length) {
            packers = Arrays.copyOf(packers, type.index() + 1);
        }
        ComponentPacker packer = packers[type.index()];
        if (packer == null) {
            packer = new ComponentPacker(type, classes);
            packers[type.index()] = packer;
        }
        return packer;
    }
}
