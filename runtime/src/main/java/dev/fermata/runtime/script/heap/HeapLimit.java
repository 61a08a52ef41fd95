package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.script.jdk.Derived;
import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import java.util.Collection;
import java.util.Map;

/** The most that scripts' objects may take, so that one which grows without end fails before Java's memory does. */
final class HeapLimit {
    /** By the heap's own estimate. That is ten million list items, or over a million small objects. */
    static final long MOST_BYTES = 256L << 20;

    /** Ends a capture that is over the limit. */
    static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Of the object that was being captured. */
        final int number;

        Exceeded(int number) {
            this.number = number;
        }
    }

    private HeapLimit() {}

    /** Call this before an object is copied. Garbage counts until it is swept, so it allows twice the limit. */
    static void check(Heap heap, Binding binding) {
        Object live = binding.live;
        long bytes = 0;
        if (binding.layout.type.contents() == ObjectType.Contents.PRIMITIVES) {
            bytes = Primitives.bytesOf(live);
        } else if (binding.layout.adapter.canChange() && !(live instanceof Derived)) {
            bytes = Barrier.bypassingOverrides(live, () -> itemsOf(live)) * HeapObject.REFERENCE_BYTES;
        }
        if (bytes > MOST_BYTES || heap.bytes() > 2 * MOST_BYTES) {
            throw new Exceeded(binding.id.number());
        }
    }

    private static long itemsOf(Object live) {
        if (live instanceof Map<?, ?> map) {
            return 2L * map.size();
        }
        return live instanceof Collection<?> items ? items.size() : live instanceof Object[] array ? array.length : 0;
    }
}
