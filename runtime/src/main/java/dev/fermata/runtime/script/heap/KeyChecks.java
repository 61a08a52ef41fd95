package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks the containers that arrange their items by calling the scripts' {@code hashCode} or a comparator. */
final class KeyChecks {
    private KeyChecks() {}

    /** Whether the place of any item may depend on the state of another object. */
    static boolean dependOnState(HeapObject container, Layout layout) {
        if (!layout.adapter.comparesElements) {
            return false;
        }
        if (container.get(ContainerAdapters.COMPARATOR) != null) {
            return true;
        }
        for (int i = container.type().firstItem(); i < container.referenceCount(); i += step(layout)) {
            if (container.reference(i) instanceof ObjectId) {
                return true;
            }
        }
        return false;
    }

    /** Whether the live container has these items in this order, and can find each. */
    static boolean areInPlace(Object live, Layout layout, @Nullable Object[] items) {
        return ItemDiff.same(items, layout.readState(live))
                && IntStream.iterate(0, i -> i < items.length, i -> i + step(layout))
                        .allMatch(i -> finds(live, items[i]));
    }

    private static boolean finds(Object live, @Nullable Object key) {
        try {
            return Barrier.bypassingOverrides(
                    live,
                    () -> live instanceof Map<?, ?> map
                            ? map.containsKey(key)
                            : !(live instanceof Set<?> set) || set.contains(key));
        } catch (RuntimeException notComparable) {
            return false;
        }
    }

    private static int step(Layout layout) {
        return layout.type.contents() == ObjectType.Contents.PAIRS ? 2 : 1;
    }
}
