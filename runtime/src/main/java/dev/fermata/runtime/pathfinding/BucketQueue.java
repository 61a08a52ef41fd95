package dev.fermata.runtime.pathfinding;

import java.util.Arrays;

/**
 * A priority queue for keys that never fall below the last one taken, nor rise far above it (Dial's buckets). Unlike a
 * heap's, its operations take constant time. Of equal keys, the newest comes first.
 */
final class BucketQueue {
    /** A key may be up to this much above the last one taken, less one. It is a power of two. */
    static final int SPAN = 1 << 13;

    private static final int[] NO_VALUES = {};

    /** For each key in a ring, a stack of its values. */
    private final int[][] stacks = new int[SPAN][];

    private final int[] sizes = new int[SPAN];

    /** A bit for each stack that may not be empty. */
    private final long[] filled = new long[SPAN / Long.SIZE];

    private int waiting;
    private int bucket;

    BucketQueue() {
        Arrays.fill(stacks, NO_VALUES);
    }

    boolean isEmpty() {
        return waiting == 0;
    }

    /** Adds a value whose key is this much above the last one taken. */
    void add(int value, int rise) {
        int into = (bucket + rise) & (SPAN - 1);
        int size = sizes[into];
        if (size == stacks[into].length) {
            stacks[into] = Arrays.copyOf(stacks[into], Math.max(8, 2 * size));
        }
        stacks[into][size] = value;
        sizes[into] = size + 1;
        filled[into >> 6] |= 1L << into;
        waiting++;
    }

    /** Removes a value with the least key. The queue must not be empty. */
    int take() {
        if (sizes[bucket] == 0) {
            int word = bucket >> 6;
            filled[word] &= ~(1L << bucket);
            long bits = filled[word] & (-1L << bucket);
            while (bits == 0) {
                word = (word + 1) & (filled.length - 1);
                bits = filled[word];
            }
            bucket = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        }
        waiting--;
        return stacks[bucket][--sizes[bucket]];
    }

    void clear() {
        Arrays.fill(sizes, 0);
        Arrays.fill(filled, 0);
        waiting = 0;
        bucket = 0;
    }
}
