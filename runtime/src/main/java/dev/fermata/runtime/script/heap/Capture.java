package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.script.track.FieldSink;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies what has changed in live objects into the heap.
 *
 * <p>The first pass takes the changes of fields that need no new object. The holders of all other changes are then taken
 * in the order of their identities, so that a new object's identity doesn't depend on which holder changed first.
 */
final class Capture implements FieldSink {
    private record Pending(Binding holder, int writer) {}

    private final Heap heap;
    private final Bindings bindings;
    private final NewObjects newObjects;
    private final List<Pending> pending = new ArrayList<>();

    // These describe the object whose fields are being read.
    private int number;
    private @Nullable Object[] seen = {};
    private long[] bits = {};
    private int nextBits;
    private int nextReference;
    private boolean hasNewObject;

    private boolean numbersNewObjects;
    private long frame;

    Capture(Heap heap, Bindings bindings, NewObjects newObjects) {
        this.heap = heap;
        this.bindings = bindings;
        this.newObjects = newObjects;
    }

    void run(long inFrame) {
        frame = inFrame;
        numbersNewObjects = false;
        pending.clear();
        bindings.changes.drain(flag -> compareMarked((Binding) flag));
        heap.writeAs(0);
        List<Binding> polled = bindings.polled();
        for (int i = 0; i < polled.size(); i++) {
            poll(polled.get(i));
        }
        numbersNewObjects = true;
        pending.sort(Comparator.comparingLong(each -> each.holder().id.identity()));
        for (Pending each : pending) {
            heap.writeAs(each.writer());
            compareFields(each.holder());
            compareState(each.holder());
        }
        newObjects.finish(frame);
        // Reading containers has marked some of them.
        bindings.changes.drain(flag -> {});
    }

    /** Whether a polled object differs from the heap. */
    boolean differs(Binding binding) {
        if (binding.layout.type.contents() == ObjectType.Contents.PRIMITIVES) {
            return Primitives.mismatch(binding.live, objectOf(binding).primitives(), 0) >= 0;
        }
        if (binding.live instanceof Collection<?>) {
            HeapLimit.check(heap, binding);
        }
        return !ItemDiff.same(binding.seenState, binding.layout.readState(binding.live));
    }

    @Override
    public void field(long value) {
        int index = nextBits++;
        if (bits[index] != value) {
            heap.setBits(number, index, value);
        }
    }

    @Override
    public void field(@Nullable Object value) {
        int index = nextReference++;
        if (seen[index] != value) {
            referenceChanged(requireNonNull(bindings.at(number)), index, value);
        }
    }

    private void referenceChanged(Binding holder, int index, @Nullable Object value) {
        if (value instanceof Vec2) {
            holder.seenFields[index] = value;
            heap.setReference(number, index, value);
            return;
        }
        Object encoded = numbersNewObjects
                ? newObjects.encode(value, holder, index, frame)
                : newObjects.lookUp(value, holder, index);
        if (encoded == NewObjects.UNNUMBERED) {
            hasNewObject = true;
        } else {
            holder.seenFields[index] = value;
            store(holder, index, encoded);
        }
    }

    private void compareMarked(Binding binding) {
        if (!binding.bound) {
            return;
        }
        heap.writeAs(binding.writer());
        boolean unfinished = compareFields(binding);
        if (binding.layout.marksAdapterChanges) {
            HeapLimit.check(heap, binding);
            unfinished |= differs(binding);
        }
        if (unfinished) {
            pending.add(new Pending(binding, binding.writer()));
        }
    }

    private void poll(Binding binding) {
        if (binding.layout.type.contents() == ObjectType.Contents.PRIMITIVES) {
            compareElements(binding);
            return;
        }
        Binding.settle(binding.live);
        if (differs(binding)) {
            pending.add(new Pending(binding, 0));
        }
    }

    /** Gives whether a field holds an object that has no number yet. */
    private boolean compareFields(Binding binding) {
        hasNewObject = false;
        if (binding.layout.hasFields()) {
            number = binding.number;
            seen = binding.seenFields;
            bits = (long[]) objectOf(binding).primitives();
            nextBits = 0;
            nextReference = 0;
            binding.layout.readFields(binding.live, this);
        }
        return hasNewObject;
    }

    private void compareElements(Binding array) {
        int at = Primitives.mismatch(array.live, objectOf(array).primitives(), 0);
        while (at >= 0) {
            heap.setBits(array.number, at, Primitives.get(array.live, at));
            at = Primitives.mismatch(array.live, objectOf(array).primitives(), at + 1);
        }
    }

    private void compareState(Binding holder) {
        Layout layout = holder.layout;
        if (!layout.adapter.canChange()) {
            return;
        }
        @Nullable Object[] now = layout.readState(holder.live);
        int fixed = layout.javaClass.isArray() ? now.length : layout.adapter.state.size();
        for (ItemDiff.Run run : ItemDiff.between(holder.seenState, now, fixed)) {
            int at = layout.firstState + run.at();
            @Nullable Object[] inserted = new Object[run.inserted()];
            Arrays.setAll(inserted, i -> newObjects.encode(now[run.at() + i], holder, at + i, frame));
            if (run.removed() == 1 && run.inserted() == 1) {
                store(holder, at, inserted[0]);
            } else {
                heap.splice(holder.number, at, run.removed(), inserted);
            }
        }
        holder.seenState = now == holder.live ? Arrays.copyOf(now, now.length, Object[].class) : now;
    }

    /** An equal string or vector is stored all the same, since either of the two may be a constant. */
    private void store(Binding holder, int index, @Nullable Object value) {
        Object old = objectOf(holder).reference(index);
        if (old != value && !(value instanceof HeapValue && value.equals(old))) {
            heap.setReference(holder.number, index, value);
        }
    }

    private HeapObject objectOf(Binding binding) {
        return requireNonNull(heap.at(binding.number));
    }
}
