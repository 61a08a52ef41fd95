package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives numbers to the objects that a capture reaches for the first time, and adds them to the heap, breadth first. */
final class NewObjects {
    /** Stands in the place of an object that has no number yet. */
    static final Object UNNUMBERED = new Object();

    /** What an initialiser makes counts as new in this frame, whenever it runs. */
    static final long INITIAL = -1;

    private record Numbered(Binding binding, @Nullable String root) {}

    private final Heap heap;
    private final Layouts layouts;
    private final Bindings bindings;
    private final ValueCodec codec;
    private final Findings findings;
    private final Deque<Numbered> waiting = new ArrayDeque<>();

    NewObjects(Heap heap, Layouts layouts, Bindings bindings, ValueCodec codec, Findings findings) {
        this.heap = heap;
        this.layouts = layouts;
        this.bindings = bindings;
        this.codec = codec;
        this.findings = findings;
    }

    /** The heap's form of a value in a holder's slot, or {@link #UNNUMBERED}. */
    @Nullable
    Object lookUp(@Nullable Object live, Binding holder, int index) {
        if (live == null) {
            return null;
        }
        ValueKind kind = ValueKind.of(live);
        if (kind == ValueKind.OBJECT) {
            Binding known = bindings.of(objectOf(live));
            return known == null ? UNNUMBERED : known.id;
        }
        if (kind == ValueKind.UNREWINDABLE) {
            findings.unrewindable(holder, index, live);
        }
        return codec.encode(live, kind);
    }

    /** As {@link #lookUp}, but a new object gets its number. {@link #finish} then adds it. */
    @Nullable
    Object encode(@Nullable Object live, Binding holder, int index, long frame) {
        Object known = lookUp(live, holder, index);
        if (known != UNNUMBERED) {
            return known;
        }
        if (live instanceof Map<?, ?> || live instanceof Set<?>) {
            findings.checkOrder(holder, index, live);
        }
        long identity = ObjectId.initialIdentity(holder.id, holder.layout.type, index);
        return begin(objectOf(requireNonNull(live)), null, frame == INITIAL ? identity : Hashes.of(identity, frame));
    }

    ObjectId begin(Object live, @Nullable String root, long identity) {
        Binding binding = bindings.bind(live, layouts.of(live), heap.reserve(identity));
        waiting.add(new Numbered(binding, root));
        return binding.id;
    }

    void finish(long frame) {
        while (!waiting.isEmpty()) {
            add(waiting.element().binding(), waiting.element().root(), frame);
            waiting.remove();
        }
    }

    /** Gives up the objects that have a number and aren't in the heap yet. */
    void abandon() {
        for (Numbered each : waiting) {
            bindings.unbind(each.binding());
            heap.put(each.binding().id.number(), null);
        }
        waiting.clear();
    }

    static Object objectOf(Object live) {
        return live instanceof Layout.EnumFields fields ? fields.constant() : live;
    }

    private void add(Binding binding, @Nullable String root, long frame) {
        HeapLimit.check(heap, binding);
        Binding.settle(binding.live);
        LiveState state = new LiveState(binding.live, binding.layout);
        HeapObject object = state.toHeapObject(binding.id, root, (value, index) -> {
            if (frame == INITIAL) {
                heap.keepIdentity(value);
            }
            return encode(value, binding, index, frame);
        });
        binding.seenFields = state.fields;
        binding.seenState = binding.layout.adapter.immutable ? Adapter.NOTHING : state.state;
        binding.madeWith = Restorer.creationSlots(object, binding.layout);
        bindings.pollIfNeeded(binding);
        heap.add(object);
    }
}
