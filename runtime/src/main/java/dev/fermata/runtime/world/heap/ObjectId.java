package dev.fermata.runtime.world.heap;

import dev.fermata.runtime.value.Hashes;

/**
 * A reference to an object of a {@link Heap}.
 *
 * @param number its place in the heap's table, which a later object may take over; it is never in a checksum
 * @param identity a hash of where and when the object was first reached, which stands for it in checksums
 */
public record ObjectId(int number, long identity) implements HeapValue {
    /** The identity of an object that an initialiser has put into a holder's reference slot. */
    public static long initialIdentity(ObjectId holder, ObjectType type, int index) {
        return Hashes.of(holder.identity, type.referenceSalt(index));
    }

    @Override
    public long hash() {
        return identity;
    }
}
