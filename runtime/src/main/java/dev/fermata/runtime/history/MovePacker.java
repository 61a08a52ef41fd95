package dev.fermata.runtime.history;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Moves;
import java.util.Arrays;

/** Packs moves as {@link ComponentPacker} would pack the change between their two transforms. */
final class MovePacker {
    static final int HEAD = Components.TRANSFORM.index() << PackedFrameReader.KIND_BITS | PackedFrameReader.CHANGED;

    private final EntityNumbers numbers;
    private final long[] salts;
    private final long[] defaults;

    // These are by the number of a node, so that packing visits no object of the entity's.
    private long[] entityHashes = {};

    /** Each is one more than the entity's number in packed frames, and 0 until that is looked up. */
    private int[] entityNumbers = {};

    MovePacker(EntityNumbers numbers, ComponentPacker transforms) {
        this.numbers = numbers;
        salts = transforms.salts;
        defaults = transforms.defaults;
    }

    /** Call this for a new node, whose number may have been another's. */
    void forget(EntityNode node) {
        if (node.number() < entityNumbers.length) {
            entityNumbers[node.number()] = 0;
        }
    }

    void forgetAll() {
        Arrays.fill(entityNumbers, 0);
    }

    /** Packs the move that the cursor is at, and returns the change in the checksum. */
    long put(PackedBytes out, Moves move) {
        int node = move.number();
        if (node >= entityNumbers.length || entityNumbers[node] == 0) {
            lookUp(move.node());
        }
        long entityHash = entityHashes[node];
        int fields = move.fields();
        int count = Integer.bitCount(fields);
        out.putShortBlockHead(entityNumbers[node] - 1, HEAD, fields, count);
        long change = 0;
        for (int rest = fields, i = 0; i < count; rest &= rest - 1, i++) {
            int field = Integer.numberOfTrailingZeros(rest);
            long before = move.before(i);
            long after = move.after(i);
            out.putLong(before ^ after);
            change += hash(entityHash, field, after) - hash(entityHash, field, before);
        }
        return change;
    }

    private long hash(long entityHash, int field, long bits) {
        return bits == defaults[field] ? 0 : Hashes.of(entityHash + salts[field], bits);
    }

    private void lookUp(EntityNode node) {
        if (node.number() >= entityNumbers.length) {
            entityNumbers = Arrays.copyOf(entityNumbers, 2 * node.number() + 1);
            entityHashes = Arrays.copyOf(entityHashes, entityNumbers.length);
        }
        EntityNumbers.Slot slot = numbers.of(node);
        entityNumbers[node.number()] = slot.number + 1;
        entityHashes[node.number()] = slot.hash;
    }
}
