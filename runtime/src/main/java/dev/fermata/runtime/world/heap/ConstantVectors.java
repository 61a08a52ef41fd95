package dev.fermata.runtime.world.heap;

import dev.fermata.api.Vec2;

/** Tells which vectors may be constants. History keeps any other as two numbers, and gives back an equal copy. */
final class ConstantVectors {
    /** The filter has 2 to the power of this many bits. A few hundred constants leave it nearly empty. */
    private static final int INDEX_BITS = 14;

    private final long[] filter = new long[(1 << INDEX_BITS) / Long.SIZE];

    ConstantVectors() {
        add(Vec2.ZERO);
    }

    void add(Vec2 constant) {
        int index = indexOf(constant);
        filter[index / Long.SIZE] |= 1L << index;
    }

    boolean mayContain(Vec2 vector) {
        int index = indexOf(vector);
        return (filter[index / Long.SIZE] & 1L << index) != 0;
    }

    private static int indexOf(Vec2 vector) {
        // A round number has only its high bits set, so those are brought down before the multiplication spreads them.
        long bits = Long.rotateLeft(Double.doubleToRawLongBits(vector.x()), 16)
                + Long.rotateLeft(Double.doubleToRawLongBits(vector.y()), 40);
        return (int) ((bits * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - INDEX_BITS));
    }
}
