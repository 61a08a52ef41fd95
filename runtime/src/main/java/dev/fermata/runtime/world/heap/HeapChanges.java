package dev.fermata.runtime.world.heap;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run of changes to a heap, which {@link Heap#apply} can apply in either direction. Each change takes two words. */
public final class HeapChanges {
    /** What a change's second word is. Where it is an index, the old and the new value stand there among the objects. */
    enum Kind {
        /** The exclusive-or of a primitive's old and new bits. */
        BITS,
        /** The same of a vector's x. */
        VECTOR_X,
        VECTOR_Y,
        /** The index of a reference slot's values. */
        REFERENCE,
        /** The index of the arrays of items that went and came. */
        SPLICE,
        /** The index of whole objects, either of which may be null. */
        OBJECT,
        /** The index of two headers. */
        HEADER,
        /** What was added to the checksum. */
        CHECKSUM
    }

    /** The first word holds the kind, the writer, the slot and the object's number, in this many bits each. */
    private static final int KIND_BITS = 3;

    private static final int WRITER_BITS = 10;
    private static final int SLOT_BITS = 29;

    static final int MOST_WRITERS = 1 << WRITER_BITS;

    private static final Kind[] KINDS = Kind.values();

    final long[] words;
    final @Nullable Object[] objects;
    private final List<String> writers;
    private final long objectBytes;

    HeapChanges(long[] words, @Nullable Object[] objects, List<String> writers, long objectBytes) {
        this.words = words;
        this.objects = objects;
        this.writers = writers;
        this.objectBytes = objectBytes;
    }

    static long head(Kind kind, int writer, int slot, int number) {
        return (((((long) number << SLOT_BITS) | slot) << WRITER_BITS | writer) << KIND_BITS) | kind.ordinal();
    }

    static Kind kindOf(long head) {
        return KINDS[(int) head & ((1 << KIND_BITS) - 1)];
    }

    static int slotOf(long head) {
        return (int) (head >>> (KIND_BITS + WRITER_BITS)) & ((1 << SLOT_BITS) - 1);
    }

    static int numberOf(long head) {
        return (int) (head >>> (KIND_BITS + WRITER_BITS + SLOT_BITS));
    }

    /** The index among the objects of the value that a change leaves when it is applied in this direction. */
    static int indexOfResult(long word, boolean forward) {
        return (int) word + (forward ? 1 : 0);
    }

    /** About what it keeps in memory. */
    public long bytes() {
        return (long) Long.BYTES * words.length + objectBytes;
    }

    /** The name of the last writer of each object that has changed, by number, in the order of their first changes. */
    public Map<Integer, String> writers() {
        Map<Integer, String> byNumber = new LinkedHashMap<>();
        for (int i = 0; i < words.length; i += 2) {
            if (kindOf(words[i]) != Kind.HEADER && kindOf(words[i]) != Kind.CHECKSUM) {
                byNumber.put(numberOf(words[i]), writers.get((int) (words[i] >>> KIND_BITS) & (MOST_WRITERS - 1)));
            }
        }
        return byNumber;
    }
}
