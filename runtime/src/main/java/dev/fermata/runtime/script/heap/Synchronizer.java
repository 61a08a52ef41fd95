package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.jdk.Derived;
import dev.fermata.runtime.script.jdk.ResumableIterator;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.Reachability;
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
    private final Findings findings;
    private final Restorer restorer;
    private final List<Binding> made = new ArrayList<>();

    Synchronizer(
            Heap heap,
            Layouts layouts,
            ValueCodec codec,
            Bindings bindings,
            RetiredObjects retired,
            Findings findings) {
        this.findings = findings;
        this.heap = heap;
        this.bindings = bindings;
        this.retired = retired;
        restorer = new Restorer(heap::find, layouts, codec, bindings, this);
    }

    /** Gives the bindings of the objects that had to be made or revived. */
    List<Binding> run(long frame) {
        BitSet outdated = heap.takeOutdated();
        // New code may order things differently, which is no fault.
        boolean first = bindings.all().isEmpty();
        List<ObjectId> changedKeys = new ArrayList<>(withStaleHashes());
        if (releaseMisfits(outdated, frame)) {
            // Any object may hold one that is being replaced, and an immutable one can't be given the new one.
            bindings.all().stream()
                    .filter(binding -> Arrays.stream(binding.madeWith).anyMatch(ObjectId.class::isInstance))
                    .forEach(bindings::unbind);
            heap.objects().forEach(object -> outdated.set(object.id().number()));
        }

        made.clear();
        restorer.restore(
                outdated.stream().mapToObj(heap::at).filter(Objects::nonNull).toList());
        restorer.refillUntilSound(containersWithKeys()).forEach(container -> changedKeys.add(container.id()));
        if (!first && !changedKeys.isEmpty()) {
            Reachability reachable = new Reachability(heap);
            changedKeys.stream()
                    .filter(id -> find(id) != null && reachable.reaches(id.number()))
                    .forEach(id -> findings.changedKey(requireNonNull(bindings.at(id.number()))));
        }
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
        return bindings.liveOf(id);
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
        return replaces;
    }

    private static boolean fits(Binding binding, HeapObject object) {
        return binding.layout.type.equals(object.type())
                && Arrays.equals(binding.madeWith, Restorer.creationSlots(object, binding.layout))
                && (!binding.layout.javaClass.isArray()
                        || Array.getLength(binding.live)
                                == Array.getLength(object.primitives()) + object.referenceCount());
    }

    /** Call this before anything is restored. A sorted container may ask the world, which has moved already. */
    private List<ObjectId> withStaleHashes() {
        return bindings.all().stream()
                .filter(binding -> binding.layout.adapter.comparesElements
                        && !binding.layout.adapter.header.contains(ContainerAdapters.COMPARATOR))
                .filter(binding ->
                        !KeyChecks.areInPlace(binding.live, binding.layout, binding.layout.readState(binding.live)))
                .map(binding -> binding.id)
                .toList();
    }

    /** A key that was taken out, changed and put back leaves its container's state as it was, but not its hash. */
    private List<HeapObject> containersWithKeys() {
        return bindings.all().stream()
                .filter(binding -> binding.layout.adapter.comparesElements)
                .map(binding -> requireNonNull(heap.at(binding.id.number())))
                .toList();
    }
}
