package dev.fermata.runtime.world.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A heap's objects by number, with copy on write. It keeps no journal and no checksum. */
final class ObjectTable {
    private @Nullable HeapObject[] objects = new HeapObject[64];
    private final BitSet taken = new BitSet();
    private final Map<String, Integer> roots = new HashMap<>();

    /** The classes whose statics are among the roots, so that listing them takes no pass over every script. */
    private final Set<String> classesWithStatics = new HashSet<>();

    /** No number below this one is free. */
    private int firstFree;

    /** The objects that carry this token aren't shared, and may be changed in place. */
    private Object token = new Object();

    private long bytes;

    @Nullable
    HeapObject at(int number) {
        return number >= 0 && number < objects.length ? objects[number] : null;
    }

    @Nullable
    HeapObject root(String name) {
        Integer number = roots.get(name);
        return number == null ? null : objects[number];
    }

    Set<String> rootNames() {
        return Collections.unmodifiableSet(roots.keySet());
    }

    Set<String> classesWithStatics() {
        return Collections.unmodifiableSet(classesWithStatics);
    }

    /** One more than the highest number in use. */
    int end() {
        return taken.length();
    }

    long bytes() {
        return bytes;
    }

    /** Always the lowest free number, so that equal runs number their objects alike. */
    int reserve() {
        firstFree = taken.nextClearBit(firstFree);
        taken.set(firstFree);
        return firstFree;
    }

    /** Null frees the number. The object that was here may be shared from now on. */
    void put(int number, @Nullable HeapObject object) {
        HeapObject old = at(number);
        if (old != null) {
            old.owner = null;
            bytes -= old.bytes();
            if (old.root != null && roots.remove(old.root, number)) {
                Roots.classOf(old.root).ifPresent(classesWithStatics::remove);
            }
        }
        if (number >= objects.length) {
            objects = Arrays.copyOf(objects, 2 * number);
        }
        objects[number] = object;
        taken.set(number, object != null);
        if (object == null) {
            firstFree = Math.min(firstFree, number);
            return;
        }
        bytes += object.bytes();
        if (object.root != null) {
            roots.put(object.root, number);
            Roots.classOf(object.root).ifPresent(classesWithStatics::add);
        }
    }

    HeapObject writable(int number) {
        HeapObject object = requireNonNull(objects[number]);
        if (object.owner != token) {
            object = object.copy(object.id, object.root);
            object.owner = token;
            objects[number] = object;
        }
        return object;
    }

    void setReference(HeapObject writable, int index, @Nullable Object value) {
        bytes += HeapObject.bytesOf(value) - HeapObject.bytesOf(writable.references[index]);
        writable.references[index] = value;
    }

    void splice(HeapObject writable, int at, @Nullable Object[] removed, @Nullable Object[] inserted) {
        int size = writable.size - removed.length + inserted.length;
        if (size > writable.references.length) {
            writable.references = Arrays.copyOf(writable.references, size + size / 2);
        }
        int tail = at + removed.length;
        System.arraycopy(writable.references, tail, writable.references, at + inserted.length, writable.size - tail);
        System.arraycopy(inserted, 0, writable.references, at, inserted.length);
        Arrays.fill(writable.references, size, Math.max(size, writable.size), null);
        writable.size = size;
        bytes += HeapObject.bytesOf(inserted, inserted.length) - HeapObject.bytesOf(removed, removed.length);
    }

    /** Applies one of the {@link HeapChanges} that concern an object. */
    void apply(long head, long word, @Nullable Object[] values, boolean forward) {
        HeapChanges.Kind kind = HeapChanges.kindOf(head);
        int number = HeapChanges.numberOf(head);
        int slot = HeapChanges.slotOf(head);
        int from = HeapChanges.indexOfResult(word, !forward);
        int to = HeapChanges.indexOfResult(word, forward);
        switch (kind) {
            case BITS -> {
                HeapObject object = writable(number);
                Primitives.set(object.primitives, slot, object.bits(slot) ^ word);
            }
            case VECTOR_X, VECTOR_Y -> {
                HeapObject object = writable(number);
                Vec2 old = (Vec2) requireNonNull(object.references[slot]);
                object.references[slot] = kind == HeapChanges.Kind.VECTOR_X
                        ? new Vec2(flip(old.x(), word), old.y())
                        : new Vec2(old.x(), flip(old.y(), word));
            }
            case REFERENCE -> setReference(writable(number), slot, values[to]);
            case SPLICE -> {
                @Nullable Object[] removed = (Object[]) requireNonNull(values[from]);
                @Nullable Object[] inserted = (Object[]) requireNonNull(values[to]);
                splice(writable(number), slot, removed, inserted);
            }
            case OBJECT -> put(number, (HeapObject) values[to]);
            case HEADER, CHECKSUM -> throw new IllegalArgumentException(kind + " concerns no object");
        }
    }

    /** The objects as they are now. Each is copied before its next change. */
    @Nullable
    HeapObject[] share() {
        token = new Object();
        return Arrays.copyOf(objects, end());
    }

    private static double flip(double number, long bits) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(number) ^ bits);
    }
}
