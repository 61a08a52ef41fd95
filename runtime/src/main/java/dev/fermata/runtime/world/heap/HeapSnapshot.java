package dev.fermata.runtime.world.heap;

import org.jspecify.annotations.Nullable;

/** A whole heap as immutable data, which any thread may read. It shares the objects that haven't changed since. */
public final class HeapSnapshot {
    public static final HeapSnapshot EMPTY = new HeapSnapshot(new HeapObject[0], HeapHeader.INITIAL, 0);

    final @Nullable HeapObject[] objects;
    final HeapHeader header;
    final long checksum;

    HeapSnapshot(@Nullable HeapObject[] objects, HeapHeader header, long checksum) {
        this.objects = objects;
        this.header = header;
        this.checksum = checksum;
    }

    /** About how many bytes this keeps in memory that an earlier snapshot doesn't. */
    public long bytesBeyond(HeapSnapshot earlier) {
        long bytes = (long) Integer.BYTES * objects.length;
        for (int i = 0; i < objects.length; i++) {
            HeapObject object = objects[i];
            if (object != null && (i >= earlier.objects.length || earlier.objects[i] != object)) {
                bytes += object.stateBytes();
            }
        }
        return bytes;
    }
}
