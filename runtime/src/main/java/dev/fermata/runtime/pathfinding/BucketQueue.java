package dev.fermata.runtime.pathfinding;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A priority queue for keys that never fall below the last one taken, nor rise far above it (Dial's buckets). Unlike a
 * heap's, its operations take constant time. Of equal keys, the newest comes first.
 */
final class BucketQueue {
    /** A key may be up to this much above the last one taken, less one. It is a power of two. */
    static final int SPAN = 1 << 13;

    private static final int NONE = -1;

    /** For each key in a ring, its newest entry. */
    private final int[] heads = new int[SPAN];

    /** A bit for each bucket that isn't empty. */
    private final long[] filled = new long[SPAN / Long.SIZE];

    private int[] next = new int[1024];
    private int[] values = new int[1024];
    private int added;
    private int waiting;
    private int bucket;

    BucketQueue() {
        Arrays.fill(heads, NONE);
    }

    boolean isEmpty() {
        return waiting == 0;
    }

    /** Adds a value whose key is this much above the last one taken. */
    void add(int value, int rise) {
        if (added == values.length) {
            values = Arrays.copyOf(values, 2 * added);
            next = Arrays.copyOf(next, 2 * added);
        }
        int into = (bucket + rise) & (SPAN - 1);
        values[added] = value;
        next[added] = heads[into];
        heads[into] = added++;
        filled[into >> 6] |= 1L << into;
        waiting++;
    }

    /** Removes a value with the least key. The queue must not be empty. */
    int take() {
        if (heads[bucket] == NONE) {
            int word = bucket >> 6;
            long bits = filled[word] & (-1L << bucket);
            while (bits == 0) {
                word = (word + 1) & (filled.length - 1);
                bits = filled[word];
            }
            bucket = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        }
        int entry = heads[bucket];
        heads[bucket] = next[entry];
        if (next[entry] == NONE) {
            filled[bucket >> 6] &= ~(1L << bucket);
        }
        waiting--;
        return values[entry];
    }

    /** Empties the queue, and hands over each value that was added since it was last cleared. */
    void clear(IntConsumer each) {
        while (!isEmpty()) {
            take();
        }
        for (int i = 0; i < added; i++) {
            each.accept(values[i]);
        }
        added = 0;
        bucket = 0;
    }
}
