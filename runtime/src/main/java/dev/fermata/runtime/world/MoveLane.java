package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The journal's lane for changes of transforms. It holds them as primitives, so that a move makes no garbage.
 *
 * <p>A move is one word with the node's number, the changed fields and the writer, and then the old and the new bits of
 * each changed field.
 */
final class MoveLane {
    private static final int FIELDS_SHIFT = 32;
    private static final int WRITER_SHIFT = 40;
    private static final int MOST_WORDS = 1 + 2 * Moves.FIELD_COUNT;

    private final NodeNumbers nodes;
    private final List<Writer> writers = new ArrayList<>();
    private @Nullable Writer lastWriter;
    private long[] words = new long[1024];
    private int size;

    MoveLane(NodeNumbers nodes) {
        this.nodes = nodes;
    }

    /** The position of the next move. */
    int size() {
        return size;
    }

    /** Notes the step from the node's transform to the given one. Returns false if the two are the same. */
    boolean append(int number, double x, double y, double rotation, double scaleX, double scaleY, Writer writer) {
        if (size + MOST_WORDS > words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        if (writer != lastWriter) {
            writers.add(writer);
            lastWriter = writer;
        }
        TransformColumns old = nodes.transforms;
        // The fields are in the order of the record's.
        int fields = note(0, 0, old.x[number], x);
        fields = note(fields, 1, old.y[number], y);
        fields = note(fields, 2, old.rotation[number], rotation);
        fields = note(fields, 3, old.scaleX[number], scaleX);
        fields = note(fields, 4, old.scaleY[number], scaleY);
        if (fields == 0) {
            return false;
        }
        words[size] = (long) (writers.size() - 1) << WRITER_SHIFT | (long) fields << FIELDS_SHIFT | number;
        size += lengthOf(fields);
        return true;
    }

    /** Returns the position of the move after this one. */
    int next(int position) {
        return position + lengthOf(fields(position));
    }

    int number(int position) {
        return (int) words[position];
    }

    EntityNode node(int position) {
        return nodes.node(number(position));
    }

    int fields(int position) {
        return (int) (words[position] >>> FIELDS_SHIFT) & 0xff;
    }

    Writer writer(int position) {
        return writers.get((int) (words[position] >>> WRITER_SHIFT));
    }

    long word(int position) {
        return words[position];
    }

    void clear() {
        size = 0;
        writers.clear();
        lastWriter = null;
    }

    private int note(int fields, int field, double before, double after) {
        long oldBits = Double.doubleToRawLongBits(before);
        long newBits = Double.doubleToRawLongBits(after);
        if (oldBits == newBits) {
            return fields;
        }
        int at = size + lengthOf(fields);
        words[at] = oldBits;
        words[at + 1] = newBits;
        return fields | 1 << field;
    }

    private static int lengthOf(int fields) {
        return 1 + 2 * Integer.bitCount(fields);
    }
}
