package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.jdk.Derived;
import dev.fermata.runtime.script.jdk.ResumableIterator;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Brings a game's live objects to the state of its heap, after a rewind, an edit or a reload has changed that. */
final class Synchronizer implements Restorer.Instances {
    private final Heap heap;
    private final Bindings bindings;
    private final RetiredObjects retired;
    private final Restorer restorer;
    private final List<Binding> made = new ArrayList<>();

    Synchronizer(Heap heap, Layouts layouts, ValueCodec codec, Bindings bindings, RetiredObjects retired) {
        this.heap = heap;
        this.bindings = bindings;
        this.retired = retired;
        restorer = new Restorer(heap::find, layouts, codec, bindings, this);
    }

    /** Gives the bindings of the objects that had to be made or revived. */
    List<Binding> run(long frame) {
        BitSet outdated = heap.takeOutdated();
        if (releaseMisfits(outdated, frame)) {
            // Any object may hold one that is being replaced, and an immutable one can't be given the new one.
            bindings.all().stream()
                    .filter(binding -> Arrays.stream(binding.madeWith).anyMatch(ObjectId.class::isInstance))
                    .forEach(bindings::unbind);
            heap.objects().forEach(object -> outdated.set(object.id().number()));
        }
        addContainersOfChangedKeys(outdated);
        made.clear();
        restorer.restore(
                outdated.stream().mapToObj(heap::at).filter(Objects::nonNull).toList());
        made.forEach(bindings::pollIfNeeded);
        for (Binding binding : bindings.polled()) {
            if (binding.live instanceof Derived view) {
                view.restore(view.call(), view.arguments());
            }
        }
        for (Binding binding : bindings.polled()) {
            if (binding.live instanceof ResumableIterator iterator) {
                iterator.resume();
            }
        }
        return List.copyOf(made);
    }

    @Override
    public @Nullable Object find(ObjectId id) {
        Binding binding = bindings.at(id.number());
        return binding != null && binding.id.equals(id) ? binding.live : null;
    }

    @Override
    public @Nullable Object revive(HeapObject object, Layout layout) {
        Object live = retired.take(object, layout);
        return live != null && bindings.of(live) == null ? live : null;
    }

    @Override
    public void made(HeapObject object, Layout layout, Object live) {
        Binding binding = bindings.bind(live, layout, object.id());
        binding.madeWith = Restorer.creationSlots(object, layout);
        made.add(binding);
    }

    /** Unbinds the objects that have left the heap or can't be brought to its state. Gives whether any has a successor. */
    private boolean releaseMisfits(BitSet outdated, long frame) {
        boolean replaces = false;
        for (int number = outdated.nextSetBit(0); number >= 0; number = outdated.nextSetBit(number + 1)) {
            Binding binding = bindings.at(number);
            HeapObject object = binding == null ? null : heap.find(binding.id);
            if (binding != null && (object == null || !fits(binding, object))) {
                bindings.unbind(binding);
                retired.add(binding, frame);
                replaces |= object != null;
            }
        }
        for (Binding binding : List.copyOf(bindings.polled())) {
            if (Adapters.isTiedToItsMap(binding)) {
                bindings.unbind(binding);
                replaces = true;
            }
        }
        return replaces;
    }

    static boolean fits(Binding binding, HeapObject object) {
        return binding.layout.type.equals(object.type())
                && Arrays.equals(binding.madeWith, Restorer.creationSlots(object, binding.layout))
                && (!binding.layout.javaClass.isArray()
                        || Array.getLength(binding.live)
                                == Array.getLength(object.primitives()) + object.referenceCount());
    }

    /** A key that was taken out, changed and put back leaves its container's state as it was, but not its hash. */
    private void addContainersOfChangedKeys(BitSet outdated) {
        for (Binding binding : bindings.all()) {
            if (binding.layout.adapter.comparesElements && !outdated.get(binding.id.number())) {
                HeapObject container = requireNonNull(heap.at(binding.id.number()));
                int step = container.type().contents() == ObjectType.Contents.PAIRS ? 2 : 1;
                for (int i = container.type().firstItem(); i < container.referenceCount(); i += step) {
                    if (container.reference(i) instanceof ObjectId key && outdated.get(key.number())) {
                        outdated.set(binding.id.number());
                    }
                }
            }
        }
    }
}
