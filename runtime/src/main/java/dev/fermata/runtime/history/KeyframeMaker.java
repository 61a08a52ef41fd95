package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapSnapshot;
import java.util.List;

/**
 * Makes keyframes. While the hierarchy stays the same they share one snapshot, since a snapshot of many moving entities is
 * ten times the size of their packed changes, and its many objects stall the collector.
 */
final class KeyframeMaker {
    private static final byte[] NOTHING = {};
    /** The heap bytes that an entity takes in a snapshot, without its components. */
    private static final long SNAPSHOT_ENTITY = 110;
    /** About how many heap bytes a snapshot holds on to, in changed components, for each packed byte of a frame. */
    private static final long HEAP_PER_PACKED_BYTE = 5;

    private final World world;
    private final FramePacker packer;
    private final Journal.Follower changes;
    private Snapshot base = Snapshot.EMPTY;
    private HeapSnapshot lastHeap = HeapSnapshot.EMPTY;
    /** The root followed by the base snapshot's entities, in order. It is emptied when the hierarchy changes. */
    private List<EntityNode> nodes = List.of();

    KeyframeMaker(World world, FramePacker packer) {
        this.world = world;
        this.packer = packer;
        changes = world.journal()
                .follow((node, type, before, after, writer) -> nodes = List.of())
                .only(List.of(Components.TREE_POSITION));
    }

    /** Makes a keyframe of the current world. {@code frameBytes} is the mean packed size of recent frames. */
    Keyframe make(long frame, long frameBytes) {
        changes.catchUp();
        HeapSnapshot heap = world.heap().snapshot();
        long heapBytes = heap.bytesBeyond(lastHeap);
        lastHeap = heap;
        long snapshotBytes = snapshotBytes(world, frameBytes);
        if (!nodes.isEmpty()) {
            byte[] packed = sinceBase();
            if (packed.length < snapshotBytes) {
                return new Keyframe(
                        frame, new Snapshot(base.root(), base.entities(), heap), packed, packed.length + heapBytes);
            }
        }
        base = world.snapshot();
        nodes = world.root().subtree();
        return new Keyframe(frame, base, NOTHING, snapshotBytes + heapBytes);
    }

    /** An estimate of the memory that a snapshot of the world keeps, without the scripts' objects. */
    static long snapshotBytes(World world, long frameBytes) {
        return world.size() * SNAPSHOT_ENTITY + HEAP_PER_PACKED_BYTE * frameBytes;
    }

    private byte[] sinceBase() {
        PackedBytes out = new PackedBytes(new byte[16 * nodes.size()]);
        for (int i = 0; i < nodes.size(); i++) {
            EntityNode node = nodes.get(i);
            node.differences(
                    i == 0 ? base.root() : base.entities().get(i - 1),
                    (type, before, after) -> packer.put(out, node, type, before, after));
        }
        return out.drainAfter(NOTHING);
    }
}
