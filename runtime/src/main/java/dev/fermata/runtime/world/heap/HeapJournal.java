package dev.fermata.runtime.world.heap;

import dev.fermata.api.Vec2;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a heap's changes until they are taken. Noting one makes no garbage. */
final class HeapJournal {
    private long[] words = new long[256];
    private int wordCount;
    private final SpareArrays<long[]> spareWords = new SpareArrays<>(long[]::new);
    private @Nullable Object[] objects = new Object[64];
    private int objectCount;
    private long objectBytes;

    private List<String> writers = List.of(Heap.ANY_SCRIPT);
    private int writer;

    /** The number by which changes name this writer. Past the limit, all further ones share a number. */
    int numberOf(String name) {
        if (!writers.contains(name) && writers.size() < HeapChanges.MOST_WRITERS) {
            writers = Stream.concat(writers.stream(), Stream.of(name)).toList();
        }
        return Math.max(0, writers.indexOf(name));
    }

    void writeAs(int number) {
        writer = number;
    }

    boolean isEmpty() {
        return wordCount == 0;
    }

    void note(HeapChanges.Kind kind, int number, int slot, long word) {
        if (wordCount == words.length) {
            words = Arrays.copyOf(words, 2 * wordCount);
        }
        words[wordCount++] = HeapChanges.head(kind, writer, slot, number);
        words[wordCount++] = word;
    }

    /** Notes the exclusive-ors of the old and the new coordinates, so that neither vector is kept. */
    void noteVector(int number, int slot, Vec2 from, Vec2 to) {
        long x = Double.doubleToRawLongBits(from.x()) ^ Double.doubleToRawLongBits(to.x());
        long y = Double.doubleToRawLongBits(from.y()) ^ Double.doubleToRawLongBits(to.y());
        if (x != 0) {
            note(HeapChanges.Kind.VECTOR_X, number, slot, x);
        }
        if (y != 0) {
            note(HeapChanges.Kind.VECTOR_Y, number, slot, y);
        }
    }

    /** The bytes are what keeping the two values costs. */
    void note(
            HeapChanges.Kind kind, int number, int slot, @Nullable Object before, @Nullable Object after, long bytes) {
        if (objectCount == objects.length) {
            objects = Arrays.copyOf(objects, 2 * objectCount);
        }
        note(kind, number, slot, objectCount);
        objects[objectCount++] = before;
        objects[objectCount++] = after;
        objectBytes += bytes;
    }

    /** The changes so far, which stay in the journal. */
    HeapChanges peek() {
        long[] copy = spareWords.take(wordCount);
        System.arraycopy(words, 0, copy, 0, wordCount);
        // The padding is changes that add 0 to the checksum.
        for (int i = wordCount; i < copy.length; i += 2) {
            copy[i] = HeapChanges.head(HeapChanges.Kind.CHECKSUM, 0, 0, 0);
            copy[i + 1] = 0;
        }
        return new HeapChanges(copy, Arrays.copyOf(objects, objectCount), writers, objectBytes);
    }

    void recycle(HeapChanges unused) {
        spareWords.add(unused.words);
    }

    void clear() {
        Arrays.fill(objects, 0, objectCount, null);
        wordCount = 0;
        objectCount = 0;
        objectBytes = 0;
    }
}
