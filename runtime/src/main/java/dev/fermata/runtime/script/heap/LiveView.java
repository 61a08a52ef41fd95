package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapView;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Reads live objects as they are at this moment, and changes no heap. An object without a number gets a negative one. */
final class LiveView implements HeapView {
    private final Heap heap;
    private final Layouts layouts;
    private final Bindings bindings;
    private final ValueCodec codec;
    private final IdentityHashMap<Object, ObjectId> looseIds = new IdentityHashMap<>();
    private final Map<ObjectId, Object> loose = new HashMap<>();

    /** The objects without a number, in the order in which they were met. */
    final List<ObjectId> met = new ArrayList<>();

    LiveView(Heap heap, Layouts layouts, Bindings bindings, ValueCodec codec) {
        this.heap = heap;
        this.layouts = layouts;
        this.bindings = bindings;
        this.codec = codec;
    }

    @Override
    public @Nullable HeapObject find(ObjectId id) {
        Object live = liveOf(id);
        HeapObject stored = heap.find(id);
        if (live == null) {
            return stored;
        }
        return new LiveState(live, layouts.of(live))
                .toHeapObject(id, stored == null ? null : stored.root(), (value, index) -> encode(value));
    }

    @Override
    public @Nullable HeapObject root(String name) {
        HeapObject stored = heap.root(name);
        return stored == null ? null : find(stored.id());
    }

    @Override
    public Set<String> rootNames() {
        return heap.rootNames();
    }

    @Nullable
    Object liveOf(ObjectId id) {
        Object live = bindings.liveOf(id);
        return live != null ? live : loose.get(id);
    }

    @Nullable
    Object encode(@Nullable Object value) {
        if (value == null) {
            return null;
        }
        ValueKind kind = ValueKind.of(value);
        if (kind != ValueKind.OBJECT) {
            return codec.encode(value, kind);
        }
        Binding binding = bindings.of(NewObjects.objectOf(value));
        return binding != null && heap.find(binding.id) != null
                ? binding.id
                : looseIds.computeIfAbsent(NewObjects.objectOf(value), this::number);
    }

    /** The identity is random, so that the objects of two views can be put together. */
    static ObjectId looseId() {
        return new ObjectId(-1, ThreadLocalRandom.current().nextLong());
    }

    private ObjectId number(Object live) {
        ObjectId id = looseId();
        loose.put(id, live);
        met.add(id);
        return id;
    }
}
