package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The live objects that have left the heap, and that a rewind may bring back. One with transient fields is kept, so that
 * it comes back with them. Any other is remembered only while a transient field may refer to it.
 */
final class RetiredObjects {
    @SuppressWarnings("ArrayRecordComponent") // Nobody changes the array, or compares the records.
    private record Retired(
            WeakReference<Object> live,
            @Nullable Object kept,
            ObjectType type,
            @Nullable Object[] madeWith,
            long frame) {}

    private final Map<ObjectId, Retired> byId = new LinkedHashMap<>();

    /** Whether any object so far has had a transient field that can refer to another. */
    private boolean transientsRefer;

    void noteLayouts(Layouts layouts) {
        transientsRefer = layouts.anyTransientRefers();
    }

    void add(Binding binding, long frame) {
        boolean keeps = !binding.layout.transients.isEmpty();
        if ((keeps || transientsRefer) && binding.live instanceof Watched) {
            byId.remove(binding.id);
            byId.put(
                    binding.id,
                    new Retired(
                            new WeakReference<>(binding.live),
                            keeps ? binding.live : null,
                            binding.layout.type,
                            binding.madeWith,
                            frame));
        }
    }

    @Nullable
    Object take(HeapObject object, Layout layout) {
        Retired retired = byId.remove(object.id());
        return retired != null
                        && retired.type().equals(object.type())
                        && Arrays.equals(retired.madeWith(), Restorer.creationSlots(object, layout))
                ? retired.live().get()
                : null;
    }

    /** Those that have transient fields. */
    Map<ObjectId, Object> kept() {
        Map<ObjectId, Object> kept = new LinkedHashMap<>();
        byId.forEach((id, retired) -> Optional.ofNullable(retired.kept()).ifPresent(live -> kept.put(id, live)));
        return kept;
    }

    /** Forgets those that left before the oldest frame to which the game can go back. */
    void forgetBefore(long frame) {
        byId.values()
                .removeIf(retired -> retired.frame() < frame || retired.live().refersTo(null));
    }
}
