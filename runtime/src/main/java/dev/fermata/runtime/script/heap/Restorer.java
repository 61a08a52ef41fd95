package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes live objects as some heap objects say. It writes into the objects that still live, and makes the others without
 * running their constructors. Nothing in it recurses.
 */
final class Restorer {
    /** Where the live objects are. */
    interface Instances {
        @Nullable
        Object find(ObjectId id);

        /** Null has the restorer make one. */
        @Nullable
        Object revive(HeapObject object, Layout layout);

        void made(HeapObject object, Layout layout, Object live);
    }

    /** How deeply keys may depend on other containers. */
    private static final int MOST_REFILLS = 8;

    private final Function<ObjectId, @Nullable HeapObject> source;
    private final Layouts layouts;
    private final ValueCodec codec;
    private final Bindings bindings;
    private final Instances instances;

    Restorer(
            Function<ObjectId, @Nullable HeapObject> source,
            Layouts layouts,
            ValueCodec codec,
            Bindings bindings,
            Instances instances) {
        this.source = source;
        this.layouts = layouts;
        this.codec = codec;
        this.bindings = bindings;
        this.instances = instances;
    }

    static @Nullable Object[] creationSlots(HeapObject object, Layout layout) {
        int end = layout.creationEnd(object);
        return end == layout.references.size() ? Adapter.NOTHING : object.copyReferences(layout.references.size(), end);
    }

    void restore(List<HeapObject> objects) {
        objects.forEach(this::ensureMade);
        List<HeapObject> compared = new ArrayList<>();
        for (HeapObject object : objects) {
            Layout layout = layoutOf(object);
            writeFields(object, layout);
            if (layout.adapter.comparesElements) {
                compared.add(object);
            } else {
                writeState(object, layout);
            }
        }
        // A key's hash may depend on a container inside it, which was reached after the map.
        Collections.reverse(compared);
        compared.forEach(this::refill);
    }

    /**
     * Fills again the containers that can't find their keys, since those may depend on a container that was filled later.
     * Gives those that this doesn't help.
     */
    List<HeapObject> refillUntilSound(List<HeapObject> containers) {
        List<HeapObject> dependent = containers.stream()
                .filter(each -> KeyChecks.dependOnState(each, layoutOf(each)))
                .toList();
        List<HeapObject> unsound = unsoundAmong(dependent);
        List<HeapObject> before = List.of();
        for (int round = 0; round < MOST_REFILLS && !unsound.equals(before); round++) {
            unsound.forEach(this::refill);
            before = unsound;
            unsound = unsoundAmong(dependent);
        }
        return unsound;
    }

    @Nullable
    Object decode(@Nullable Object value) {
        return value instanceof ObjectId id ? instances.find(id) : codec.decode(value);
    }

    /** What an object is made with must be made before it. */
    private void ensureMade(HeapObject wanted) {
        if (instances.find(wanted.id()) != null) {
            return;
        }
        Deque<HeapObject> path = new ArrayDeque<>(List.of(wanted));
        while (!path.isEmpty()) {
            HeapObject object = path.element();
            Layout layout = layoutOf(object);
            @Nullable Object[] slots = creationSlots(object, layout);
            int depth = path.size();
            for (Object slot : slots) {
                HeapObject needed = slot instanceof ObjectId id && instances.find(id) == null ? source.apply(id) : null;
                if (needed != null) {
                    path.push(needed);
                }
            }
            if (path.size() == depth && instances.find(path.pop().id()) == null) {
                Object revived = instances.revive(object, layout);
                instances.made(object, layout, revived != null ? revived : layout.create(object, decodeAll(slots)));
            }
        }
    }

    private List<HeapObject> unsoundAmong(List<HeapObject> containers) {
        return containers.stream()
                .filter(each -> !KeyChecks.areInPlace(
                        requireNonNull(instances.find(each.id())), layoutOf(each), stateOf(each, layoutOf(each))))
                .toList();
    }

    private void refill(HeapObject container) {
        try {
            writeState(container, layoutOf(container));
        } catch (RuntimeException notComparable) {
            // The comparator may need a container that is still empty. refillUntilSound comes back to it.
        }
    }

    private @Nullable Object[] stateOf(HeapObject object, Layout layout) {
        return decodeAll(object.copyReferences(layout.firstState, object.referenceCount()));
    }

    private void writeFields(HeapObject object, Layout layout) {
        Object live = requireNonNull(instances.find(object.id()));
        Object owner = layout.isStatics() ? null : live;
        for (int i = 0; i < layout.primitives.size(); i++) {
            Field field = layout.primitives.get(i);
            Reflection.set(
                    field,
                    owner,
                    Primitives.box(field.getType().descriptorString().charAt(0), object.bits(i)));
        }
        @Nullable Object[] values = decodeAll(object.copyReferences(0, layout.references.size()));
        for (int i = 0; i < values.length; i++) {
            Reflection.set(layout.references.get(i), owner, values[i]);
        }
        Binding binding = bindings.at(object.id().number());
        if (binding != null) {
            binding.seenFields = values;
        }
        if (live instanceof Statics statics) {
            statics.setReady(true);
        }
    }

    private void writeState(HeapObject object, Layout layout) {
        Object live = requireNonNull(instances.find(object.id()));
        if (object.type().contents() == ObjectType.Contents.PRIMITIVES) {
            System.arraycopy(object.primitives(), 0, live, 0, Array.getLength(live));
        } else if (layout.adapter.canChange()) {
            @Nullable Object[] state = stateOf(object, layout);
            Binding binding = bindings.at(object.id().number());
            if (binding != null) {
                binding.seenState = state;
            }
            layout.writeState(live, state);
        }
    }

    private @Nullable Object[] decodeAll(@Nullable Object[] values) {
        @Nullable Object[] decoded = new Object[values.length];
        Arrays.setAll(decoded, i -> decode(values[i]));
        return decoded;
    }

    private Layout layoutOf(HeapObject object) {
        return layouts.named(object.type().name()).orElseThrow();
    }
}
