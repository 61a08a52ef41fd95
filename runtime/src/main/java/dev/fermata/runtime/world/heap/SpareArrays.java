package dev.fermata.runtime.world.heap;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.IntFunction;

/**
 * The large arrays of frames that history has dropped, for its next frames. A new one would outlive the young
 * generation, so the collector would have to copy it in a pause.
 *
 * @param <A> a type of array
 */
public final class SpareArrays<A> {
    /** Shorter arrays cost the collector little. */
    private static final int LEAST_LENGTH = 4096;

    /** A padded length has this many significant bits, so it wastes a 32nd at most. */
    private static final int SIGNIFICANT_BITS = 6;

    /** History drops a few frames at a time, to make room for a keyframe. */
    private static final int MOST_KEPT = 16;

    private final IntFunction<A> allocate;
    private final Deque<A> spare = new ArrayDeque<>();

    public SpareArrays(IntFunction<A> allocate) {
        this.allocate = allocate;
    }

    /** An array with any content. A long one is padded to a round length, so that frames of like sizes can share it. */
    public A take(int length) {
        if (length < LEAST_LENGTH) {
            return allocate.apply(length);
        }
        int step = Integer.highestOneBit(length) >> (SIGNIFICANT_BITS - 1);
        int padded = (length + step - 1) / step * step;
        for (Iterator<A> each = spare.iterator(); each.hasNext(); ) {
            A array = each.next();
            if (Array.getLength(array) == padded) {
                each.remove();
                return array;
            }
        }
        return allocate.apply(padded);
    }

    /** Nothing else may hold the array. */
    public void add(A array) {
        if (Array.getLength(array) >= LEAST_LENGTH) {
            spare.addFirst(array);
        }
        if (spare.size() > MOST_KEPT) {
            spare.removeLast();
        }
    }
}
