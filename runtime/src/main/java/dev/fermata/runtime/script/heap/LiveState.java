package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.script.track.FieldSink;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All slots of one object as they are at this moment, with its references still live. */
final class LiveState implements FieldSink {
    /** Gives the heap's form of the value in a reference slot. */
    interface Encoder {
        @Nullable
        Object encode(@Nullable Object live, int index);
    }

    private static final long[] NO_BITS = {};

    final @Nullable Object[] fields;
    final @Nullable Object[] state;

    private final Object live;
    private final Layout layout;
    private final @Nullable Object[] header;
    private final long[] bits;
    private int nextBits;
    private int nextField;

    LiveState(Object live, Layout layout) {
        this.live = live;
        this.layout = layout;
        bits = layout.primitives.isEmpty() ? NO_BITS : new long[layout.primitives.size()];
        fields = layout.references.isEmpty() ? Adapter.NOTHING : new Object[layout.references.size()];
        if (layout.hasFields()) {
            layout.readFields(live, this);
        }
        header = layout.readHeader(live);
        @Nullable Object[] read = layout.readState(live);
        state = read.length == 0 ? Adapter.NOTHING : Arrays.copyOf(read, read.length, Object[].class);
    }

    @Override
    public void field(long value) {
        bits[nextBits++] = value;
    }

    @Override
    public void field(@Nullable Object value) {
        fields[nextField++] = value;
    }

    HeapObject toHeapObject(ObjectId id, @Nullable String root, Encoder encoder) {
        @Nullable Object[] references = new Object[layout.firstState + state.length];
        int index = 0;
        for (@Nullable Object[] part : List.of(fields, header, state)) {
            for (Object value : part) {
                references[index] = encoder.encode(value, index);
                index++;
            }
        }
        Object primitives = layout.type.contents() == ObjectType.Contents.PRIMITIVES ? Primitives.copyOf(live) : bits;
        return new HeapObject(id, layout.type, root, primitives, references);
    }
}
