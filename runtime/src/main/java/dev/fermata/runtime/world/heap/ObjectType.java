package dev.fermata.runtime.world.heap;

import dev.fermata.runtime.value.Hashes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The layout of a class's objects in a {@link Heap}. Two builds that agree on a class's fields have equal types. */
public final class ObjectType {
    /** What follows the named slots. */
    public enum Contents {
        NONE,
        /** References in an order that the user may edit: a list, a queue or an array. */
        SEQUENCE,
        /** References whose place depends on their value: a set or a priority queue. */
        SET,
        /** A map's keys and values in turn. */
        PAIRS,
        /** Pieces of one text. */
        TEXT,
        /** The elements of an array of primitives. */
        PRIMITIVES,
        /** A routine's {@link WaitSite}s, each followed by its variables. */
        STACK
    }

    /**
     * A named slot. A name that starts with {@code $} isn't shown.
     *
     * @param descriptor its JVM type
     * @param hashedName stands for it in checksums
     */
    public record Slot(String name, String descriptor, String hashedName) {
        public Slot(String name, String descriptor) {
            this(name, descriptor, name);
        }

        public boolean isPrimitive() {
            return descriptor.length() == 1;
        }
    }

    /** The label of every lambda's class. */
    public static final String LAMBDA = "lambda";

    private final String name;
    private final String label;
    private final List<Slot> slots;
    private final Contents contents;
    private final boolean immutable;
    private final List<Slot> primitives;
    private final List<Slot> references;
    private final long[] primitiveSalts;
    private final long[] referenceSalts;
    private final long hash;

    /**
     * Makes a type.
     *
     * @param name finds the class again, in this build or a later one
     * @param label its simple name, which is shown and is in the checksum
     * @param slots in the order of their declarations, a superclass's first
     */
    public ObjectType(String name, String label, List<Slot> slots, Contents contents, boolean immutable) {
        this.name = name;
        this.label = label;
        this.slots = List.copyOf(slots);
        this.contents = contents;
        this.immutable = immutable;
        primitives = slots.stream().filter(Slot::isPrimitive).toList();
        references = slots.stream().filter(slot -> !slot.isPrimitive()).toList();
        primitiveSalts = saltsOf(primitives);
        referenceSalts = saltsOf(references);
        hash = Hashes.of(label);
    }

    public String name() {
        return name;
    }

    public String label() {
        return label;
    }

    public List<Slot> slots() {
        return slots;
    }

    public Contents contents() {
        return contents;
    }

    public boolean isImmutable() {
        return immutable;
    }

    public Optional<Slot> slot(String slotName) {
        for (Slot slot : slots) {
            if (slot.name().equals(slotName)) {
                return Optional.of(slot);
            }
        }
        return Optional.empty();
    }

    /** Primitive slots are counted apart from reference slots. */
    public int indexOf(Slot slot) {
        List<Slot> alike = slot.isPrimitive() ? primitives : references;
        for (int i = 0; i < alike.size(); i++) {
            if (alike.get(i).name().equals(slot.name())
                    && alike.get(i).descriptor().equals(slot.descriptor())) {
                return i;
            }
        }
        return -1;
    }

    /** The reverse of {@link #indexOf}. It is empty for an item. */
    Optional<Slot> slotAt(boolean primitive, int index) {
        List<Slot> alike = primitive ? primitives : references;
        return index < alike.size() ? Optional.of(alike.get(index)) : Optional.empty();
    }

    public int primitiveCount() {
        return primitiveSalts.length;
    }

    /** The number of named reference slots, which is the index of the first item. */
    public int firstItem() {
        return referenceSalts.length;
    }

    /** Stands for a primitive slot in hashes. It is 0 for one that they leave out. */
    long primitiveSalt(int index) {
        return index < primitiveSalts.length ? primitiveSalts[index] : itemSalt(index);
    }

    /** Stands for a reference slot in hashes. */
    long referenceSalt(int index) {
        return index < referenceSalts.length ? referenceSalts[index] : itemSalt(index - referenceSalts.length);
    }

    long hash() {
        return hash;
    }

    private static long itemSalt(int index) {
        return (index + 1) * 0x9e3779b97f4a7c15L;
    }

    private static long[] saltsOf(List<Slot> slots) {
        return slots.stream()
                .mapToLong(slot -> slot.name().equals(SlotNames.IDENTITY_HASH) ? 0 : Hashes.of(slot.hashedName()))
                .toArray();
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object == this
                || (object instanceof ObjectType other
                        && name.equals(other.name)
                        && slots.equals(other.slots)
                        && contents == other.contents
                        && immutable == other.immutable);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
