package dev.fermata.runtime.vorbis;

import dev.fermata.runtime.value.Limits;
import java.util.Arrays;

/** A Huffman code, whose entries may stand for vectors. */
final class Codebook {
    /** The values of all codebooks together. Encoders write about 100,000. */
    private static final int MAX_VALUES = 4_000_000;

    private static final int SYNC_PATTERN = 0x564342;
    private static final int MAX_CODE_LENGTH = 32;

    /** Encoders write 8 at most. */
    private static final int MAX_DIMENSIONS = 256;

    final int dimensions;
    final int entries;

    /** The entries' vectors, one after another. It is empty if they have none. */
    final float[] vectors;

    /** A positive number is the place of a node's two children, a negative one an entry's complement, and 0 is unused. */
    private final int[] tree;

    Codebook(Bits header, long valuesSoFar) {
        header.requireInHeader(header.read(24) == SYNC_PATTERN);
        dimensions = header.read(16);
        entries = header.read(24);
        header.requireInHeader(dimensions > 0 && dimensions <= MAX_DIMENSIONS);
        Limits.require(valuesSoFar + (long) dimensions * entries, MAX_VALUES, "values in its codebooks");
        tree = treeOf(header, readLengths(header));
        vectors = readVectors(header);
    }

    /** Returns the next entry, or -1 if the packet has no more. */
    int decode(Bits packet) {
        int node = tree[0];
        while (node > 0) {
            node = tree[node + packet.bit()];
        }
        return node == 0 || packet.isOverrun() ? -1 : ~node;
    }

    /** An unused entry has the length 0. */
    private int[] readLengths(Bits header) {
        int[] lengths = new int[entries];
        if (header.flag()) {
            int length = header.read(5) + 1;
            for (int entry = 0; entry < entries; length++) {
                int count = header.read(Bits.widthOf(entries - entry));
                header.requireInHeader(length <= MAX_CODE_LENGTH && entry + count <= entries);
                Arrays.fill(lengths, entry, entry + count, length);
                entry += count;
            }
        } else {
            boolean sparse = header.flag();
            Arrays.setAll(lengths, entry -> !sparse || header.flag() ? header.read(5) + 1 : 0);
        }
        return lengths;
    }

    /** Each entry in turn gets the lowest free code of its length. */
    private static int[] treeOf(Bits header, int[] lengths) {
        int[] tree = new int[2 * (lengths.length + MAX_CODE_LENGTH) + 1];
        int[] freeAtDepth = new int[MAX_CODE_LENGTH + 1];
        Arrays.fill(freeAtDepth, 1, freeAtDepth.length, -1);
        int size = 1;
        for (int entry = 0; entry < lengths.length; entry++) {
            if (lengths[entry] == 0) {
                continue;
            }
            int depth = lengths[entry];
            while (freeAtDepth[depth] < 0) {
                header.requireInHeader(--depth >= 0);
            }
            int place = freeAtDepth[depth];
            freeAtDepth[depth] = -1;
            while (depth < lengths[entry]) {
                tree[place] = size;
                place = size;
                freeAtDepth[++depth] = size + 1;
                size += 2;
            }
            tree[place] = ~entry;
        }
        // A code with a single entry takes one bit, whichever it is.
        if (size == 3 && tree[2] == 0) {
            tree[2] = tree[1];
        }
        return tree;
    }

    private float[] readVectors(Bits header) {
        int type = header.read(4);
        header.requireInHeader(type <= 2);
        if (type == 0) {
            return new float[0];
        }
        float least = readFloat(header);
        float step = readFloat(header);
        int width = header.read(4) + 1;
        boolean cumulative = header.flag();
        boolean lattice = type == 1;
        int[] steps = new int[lattice ? latticeSide() : entries * dimensions];
        Arrays.setAll(steps, i -> header.read(width));
        float[] values = new float[entries * dimensions];
        for (int entry = 0; entry < entries; entry++) {
            int digits = entry;
            for (int i = 0; i < dimensions; i++) {
                int at = entry * dimensions + i;
                values[at] = least
                        + step * steps[lattice ? digits % steps.length : at]
                        + (cumulative && i > 0 ? values[at - 1] : 0);
                digits /= steps.length;
            }
        }
        return values;
    }

    /** The greatest number whose power of the dimensions is no more than the entries. */
    private int latticeSide() {
        int side = (int) Math.round(StrictMath.pow(entries, 1.0 / dimensions));
        return StrictMath.pow(side, dimensions) > entries ? side - 1 : side;
    }

    private static float readFloat(Bits header) {
        float magnitude = Math.scalb((float) header.read(21), header.read(10) - 788);
        return header.flag() ? -magnitude : magnitude;
    }
}
