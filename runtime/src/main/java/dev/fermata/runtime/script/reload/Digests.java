package dev.fermata.runtime.script.reload;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.SlotNames;
import java.lang.reflect.Array;
import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.text.SimpleDateFormat;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hashes what a value reaches in one heap, so that values of different heaps can be compared. */
final class Digests {
    /** Initialisers make no deeper data than this, and it is shallow enough for recursion. */
    private static final int DEEPEST = 200;

    private final Heap heap;
    private final Map<ObjectId, Long> known = new HashMap<>();

    Digests(Heap heap) {
        this.heap = heap;
    }

    long of(@Nullable Object value) {
        return of(value, DEEPEST);
    }

    long ofItems(HeapObject object) {
        return ofItems(object, DEEPEST);
    }

    /** A script counts only as being one, so that a lambda which holds its script doesn't depend on the script's state. */
    private long of(@Nullable Object value, int depth) {
        HeapObject object = value instanceof ObjectId id ? heap.find(id) : null;
        if (object == null) {
            return value == null
                    ? 0
                    : Hashes.of(
                            value instanceof Number || value instanceof HeapValue.Unrewindable
                                    ? String.valueOf(numberOf(value))
                                    : textOf(value));
        }
        if (depth == 0 || object.type().slot(SlotNames.HOST).isPresent()) {
            return 1;
        }
        // An object that is met again inside itself counts as 1.
        Long earlier = known.putIfAbsent(object.id(), 1L);
        if (earlier != null) {
            return earlier;
        }
        long sum = Hashes.of(object.type().label()) + ofItems(object, depth);
        for (ObjectType.Slot slot : object.type().slots()) {
            boolean blank =
                    slot.isPrimitive() ? object.bits(object.type().indexOf(slot)) == 0 : object.get(slot) == null;
            if (!blank && !slot.name().equals(SlotNames.IDENTITY_HASH)) {
                sum += Hashes.of(Hashes.of(slot.name()), of(object.get(slot), depth - 1));
            }
        }
        known.put(object.id(), sum);
        return sum;
    }

    private long ofItems(HeapObject object, int depth) {
        long hash = 0;
        for (int i = object.type().firstItem(); i < object.referenceCount(); i++) {
            hash = Hashes.of(hash, of(object.reference(i), depth - 1));
        }
        for (int i = 0;
                object.type().contents() == ObjectType.Contents.PRIMITIVES && i < Array.getLength(object.primitives());
                i++) {
            hash = Hashes.of(hash, object.bits(i));
        }
        return hash;
    }

    /** A format's own text is the same for most patterns. */
    private static String textOf(Object value) {
        if (value instanceof DecimalFormat format) {
            return format.toPattern() + format.getRoundingMode();
        }
        if (value instanceof SimpleDateFormat format) {
            return format.toPattern();
        }
        return value instanceof MessageFormat format ? format.toPattern() : value.toString();
    }

    /** A field that has become a double still has the same default. */
    private static double numberOf(Object value) {
        return value instanceof Number number ? number.doubleValue() : 0;
    }
}
