package dev.fermata.runtime.world.heap;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Objects to read: those of a heap, or live ones in the middle of a frame. */
public interface HeapView {
    /** Null if there is none, as for an id from another frame. */
    @Nullable
    HeapObject find(ObjectId id);

    /** By one of the names that {@link Roots} gives. */
    @Nullable
    HeapObject root(String name);

    Set<String> rootNames();
}
