package dev.fermata.runtime.world.heap;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of one object. Only its heap changes it, and copies it first if a snapshot or the history shares it. */
public final class HeapObject {
    /** About what one object costs in memory: itself, this state of it, and what connects the two. */
    private static final int OVERHEAD_BYTES = 160;

    /** A reference slot in each of those, and a small box for it to point at. */
    public static final int REFERENCE_BYTES = 24;

    final ObjectId id;

    /** The id's, which each change needs for its hash. */
    final long identity;

    final ObjectType type;
    final @Nullable String root;

    /** A {@code long[]} for fields, or else a copy of the array that this object is. */
    final Object primitives;

    @Nullable
    Object[] references;

    int size;

    /** The token of the heap that may change this very instance. */
    @Nullable
    Object owner;

    /**
     * Takes the arrays over.
     *
     * @param root the name under which the heap finds it, if it is one of the {@link Roots}
     * @param references the named reference slots, then the items
     */
    public HeapObject(
            ObjectId id, ObjectType type, @Nullable String root, Object primitives, @Nullable Object[] references) {
        this.id = id;
        identity = id.identity();
        this.type = type;
        this.root = root;
        this.primitives = primitives;
        this.references = references;
        size = references.length;
    }

    public ObjectId id() {
        return id;
    }

    public ObjectType type() {
        return type;
    }

    public @Nullable String root() {
        return root;
    }

    public long bits(int index) {
        return Primitives.get(primitives, index);
    }

    /** Nobody may change the array. */
    public Object primitives() {
        return primitives;
    }

    public @Nullable Object reference(int index) {
        return references[index];
    }

    /** Named slots and items together. */
    public int referenceCount() {
        return size;
    }

    public @Nullable Object[] copyReferences(int from, int to) {
        return Arrays.copyOfRange(references, from, to);
    }

    /** A primitive comes boxed. */
    public @Nullable Object get(ObjectType.Slot slot) {
        int index = type.indexOf(slot);
        return slot.isPrimitive() ? Primitives.box(slot.descriptor().charAt(0), bits(index)) : references[index];
    }

    /** Null also where there is no such slot. */
    public @Nullable Object get(String slot) {
        return type.slot(slot).map(this::get).orElse(null);
    }

    public HeapObject copy(ObjectId newId, @Nullable String newRoot) {
        return new HeapObject(newId, type, newRoot, Primitives.copyOf(primitives), copyReferences(0, size));
    }

    public boolean hasStateOf(HeapObject other) {
        return type.equals(other.type)
                && Objects.deepEquals(primitives, other.primitives)
                && Arrays.equals(references, 0, size, other.references, 0, other.size);
    }

    /** An estimate that is the same on every machine. */
    public long bytes() {
        return OVERHEAD_BYTES + Primitives.bytesOf(primitives) + bytesOf(references, size);
    }

    /** The part of {@link #bytes} that this state takes without its live object, as in a snapshot or the history. */
    long stateBytes() {
        return bytes() / 2;
    }

    static long bytesOf(@Nullable Object[] values, int count) {
        long bytes = 0;
        for (int i = 0; i < count; i++) {
            bytes += bytesOf(values[i]);
        }
        return bytes;
    }

    static long bytesOf(@Nullable Object value) {
        return value instanceof String text ? REFERENCE_BYTES + text.length() : REFERENCE_BYTES;
    }
}
