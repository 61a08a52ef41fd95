package dev.fermata.runtime.history;

import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads packed frames. A frame is a row of blocks: length, entity number, component type and kind, then the change. An
 * addition is packed as the change from the component's defaults, and a removal as the change to them. A {@link
 * #WRITER} block holds a writer's number in place of the entity's, and names who made the following changes.
 * An empty block is padding.
 */
final class PackedFrameReader {
    /**
     * Receives one change. {@code change} maps the old component to the new one, or the reverse when going backward.
     */
    interface Visitor {
        void visit(int entity, ComponentType<?> type, int writer, UnaryOperator<@Nullable Record> change);

        /** Offers a change of a transform as its bytes. If this returns true, {@link #visit} doesn't get it. */
        default boolean takesMove(int entity, PackedBytes move) {
            return false;
        }
    }

    /** Chooses changes by the entity's number and the {@linkplain ComponentType#index index} of the component's type. */
    interface Filter {
        boolean wants(int entity, int type);
    }

    static final int CHANGED = 0;
    static final int ADDED = 1;
    static final int REMOVED = 2;
    static final int WRITER = 3;
    static final int KIND_BITS = 2;

    private @Nullable ComponentPacker[] packers = {};
    private int[] starts = new int[1024];
    private int[] writers = new int[1024];

    /** Visits a frame's changes, in reverse order when going backward. */
    void visit(byte[] packed, boolean forward, Visitor visitor) {
        visit(packed, forward, (entity, type) -> true, visitor);
    }

    /** Visits only the changes that pass the filter. The others aren't unpacked. */
    void visit(byte[] packed, boolean forward, Filter filter, Visitor visitor) {
        PackedBytes in = new PackedBytes(packed);
        int count = index(in, packed.length, filter);
        for (int i = 0; i < count; i++) {
            int block = forward ? i : count - 1 - i;
            in.moveTo(starts[block]);
            int entity = in.nextCount();
            int head = in.nextCount();
            if (head == MovePacker.HEAD && visitor.takesMove(entity, in)) {
                continue;
            }
            ComponentType<?> type = ComponentRegistry.at(head >> KIND_BITS);
            boolean removes = (head & ((1 << KIND_BITS) - 1)) == (forward ? REMOVED : ADDED);
            visitor.visit(
                    entity,
                    type,
                    writers[block],
                    component -> removes
                            ? null
                            : packer(type).applyChange(in, component == null ? type.initial() : component, forward));
        }
    }

    ComponentPacker packer(ComponentType<?> type) {
        if (type.index() >= packers.length) {
            packers = Arrays.copyOf(packers, type.index() + 1);
        }
        ComponentPacker packer = packers[type.index()];
        if (packer == null) {
            packer = new ComponentPacker(type);
            packers[type.index()] = packer;
        }
        return packer;
    }

    /** Stores the offset and the writer of each wanted change, and returns their number. */
    private int index(PackedBytes in, int end, Filter filter) {
        int count = 0;
        int writer = 0;
        while (in.position() < end) {
            int length = in.nextCount();
            if (length == 0) {
                continue;
            }
            int start = in.position();
            int subject = in.nextCount();
            int head = in.nextCount();
            if (head == WRITER) {
                writer = subject;
            } else if (filter.wants(subject, head >> KIND_BITS)) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, 2 * count);
                    writers = Arrays.copyOf(writers, 2 * count);
                }
                starts[count] = start;
                writers[count++] = writer;
            }
            in.moveTo(start + length);
        }
        return count;
    }
}
