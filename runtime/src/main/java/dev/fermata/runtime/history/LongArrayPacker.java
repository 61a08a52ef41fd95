package dev.fermata.runtime.history;

import dev.fermata.runtime.value.Hashes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Packs the change of a {@link dev.fermata.runtime.world.LongArrayComponent}: both lengths, then each word that
 * differs, as an exclusive-or.
 */
final class LongArrayPacker {
    private LongArrayPacker() {}

    /** Packs the change, and returns the change in the hash. */
    static long putChange(PackedBytes out, long salt, long[] from, long[] to) {
        out.putCount(from.length);
        out.putCount(to.length);
        long change = 0;
        for (int i = 0, last = -1; i < Math.max(from.length, to.length); i++) {
            long before = i < from.length ? from[i] : 0;
            long after = i < to.length ? to[i] : 0;
            if (before != after) {
                out.putCount(i - last);
                out.putLong(before ^ after);
                change += hash(salt, i, after) - hash(salt, i, before);
                last = i;
            }
        }
        out.putCount(0);
        return change;
    }

    static long[] applyChange(PackedBytes in, long[] words, boolean forward) {
        int from = in.nextCount();
        int to = in.nextCount();
        long[] result = Arrays.copyOf(words, Math.max(from, to));
        for (int gap = in.nextCount(), i = gap - 1; gap > 0; gap = in.nextCount(), i += gap) {
            result[i] ^= in.nextLong();
        }
        return Arrays.copyOf(result, forward ? to : from);
    }

    static long hash(long salt, long[] words) {
        return IntStream.range(0, words.length)
                .mapToLong(i -> hash(salt, i, words[i]))
                .sum();
    }

    private static long hash(long salt, int index, long word) {
        return word == 0 ? 0 : Hashes.of(salt + index, word);
    }
}
