package dev.fermata.runtime.world.heap;

import org.jspecify.annotations.Nullable;

/**
 * The state of a heap that belongs to none of its objects.
 *
 * @param code the build of the scripts whose classes the objects fit; null until there are any
 * @param sweepBytes the size at which unreachable objects are next removed
 */
public record HeapHeader(@Nullable Object code, long sweepBytes) {
    static final HeapHeader INITIAL = new HeapHeader(null, 0);

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof HeapHeader other && other.code == code && other.sweepBytes == sweepBytes;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(sweepBytes);
    }
}
