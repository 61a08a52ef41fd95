package dev.fermata.runtime.script.reload;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.heap.Layout;
import dev.fermata.runtime.script.heap.Layouts;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.script.weave.Successors;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapSnapshot;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Reachability;
import dev.fermata.runtime.world.heap.Roots;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Carries a heap, and the transient fields that go with it, from the code that it was made by to other code. */
public final class Migration {
    private final Heap heap;
    private final Layouts layouts;
    private final Successors renamed;
    private final Prototypes old;
    private final Prototypes fresh;
    private final Losses losses = new Losses();
    private final Map<ObjectId, List<ObjectType.Slot>> unset = new LinkedHashMap<>();
    private final Map<String, Optional<ObjectId>> oldSamples = new HashMap<>();
    private final Map<String, Optional<ObjectId>> freshSamples = new HashMap<>();

    /** The layouts are the new code's. */
    public Migration(Heap heap, Layouts layouts, Successors renamed, Prototypes old, Prototypes fresh) {
        this.renamed = renamed;
        this.heap = heap;
        this.layouts = layouts;
        this.old = old;
        this.fresh = fresh;
    }

    public List<Losses.Loss> losses() {
        return losses.all();
    }

    /**
     * Changes the heap, without changing its checksum, and gives the transients in their new form.
     *
     * @param authored gives the names of the fields that a scene sets, for a script's root
     */
    public Transients run(Transients transients, Function<String, Set<String>> authored) {
        Heap before = heap.copy();
        Reshaper reshaper =
                new Reshaper(id -> transients.objects().getOrDefault(id, before.find(id)), layouts, renamed, losses);
        heap.uncounted(() -> {
            reshapeAll(before, reshaper);
            mergeDefaults(authored);
        });
        heap.objects().forEach(object -> heap.markOutdated(object.id().number()));
        return addNewTransients(carry(transients, reshaper));
    }

    /**
     * Nothing is said about garbage. It counts in checksums until it is swept, so it stays if the new code can take all of
     * it as it is.
     */
    private void reshapeAll(Heap before, Reshaper reshaper) {
        Reachability reachable = new Reachability(before);
        Reshaper silent = new Reshaper(before::find, layouts, renamed, new Losses());
        boolean keepsGarbage = before.objects()
                .filter(object -> !reachable.reaches(object.id().number()))
                .allMatch(object -> silent.reshape(object)
                        .filter(each -> each.object().hasStateOf(object))
                        .isPresent());
        before.objects().forEach(object -> {
            int number = object.id().number();
            Optional<Reshaper.Reshaped> reshaped = reachable.reaches(number)
                    ? reshaper.reshape(object)
                    : keepsGarbage ? silent.reshape(object) : Optional.empty();
            if (reshaped.filter(each -> each.object().hasStateOf(object)).isEmpty()) {
                heap.put(number, reshaped.map(Reshaper.Reshaped::object).orElse(null));
                heap.markOutdated(number);
            }
            reshaped.filter(each -> !each.unset().isEmpty()).ifPresent(each -> unset.put(object.id(), each.unset()));
        });
    }

    private void mergeDefaults(Function<String, Set<String>> authored) {
        List<HeapObject> roots =
                heap.objects().filter(object -> object.root() != null).toList();
        roots.stream()
                .flatMap(root -> Roots.classOf(requireNonNull(root.root())).stream())
                .forEach(name -> {
                    old.initialize(name);
                    fresh.initialize(name);
                });
        // Constructors may change statics, which are compared as their initialisers have left them.
        HeapSnapshot oldStatics = old.heap().snapshot();
        HeapSnapshot freshStatics = fresh.heap().snapshot();
        List<HeapObject> scripts = roots.stream()
                .filter(root -> Roots.scriptOf(requireNonNull(root.root())).isPresent())
                .toList();
        for (HeapObject script : scripts) {
            oldSamples.computeIfAbsent(script.type().name(), old::construct);
            freshSample(script.type());
        }
        unset.keySet().stream()
                .map(heap::find)
                .filter(object -> object != null && object.root() == null)
                .forEach(object -> freshSample(object.type()));
        DefaultsMerge merge = new DefaultsMerge(
                heap, withStatics(old.heap(), oldStatics), withStatics(fresh.heap(), freshStatics), unset);
        merge.mergeStatics();
        for (HeapObject script : scripts) {
            HeapObject oldScript = requireNonNull(oldSamples.get(script.type().name()))
                    .map(old.heap()::find)
                    .orElse(null);
            freshSample(script.type())
                    .ifPresent(sample -> merge.mergeScript(
                            script, oldScript, sample, authored.apply(requireNonNull(script.root()))));
        }
        for (ObjectId id : List.copyOf(unset.keySet())) {
            fillUnset(requireNonNull(heap.find(id)), merge);
        }
    }

    /** A constructor with parameters is given zeros, so a zero that it leaves may not be what the user meant. */
    private void fillUnset(HeapObject object, DefaultsMerge merge) {
        Layout layout = layouts.named(object.type().name()).orElseThrow();
        Optional<HeapObject> sample = object.root() == null ? freshSample(object.type()) : Optional.empty();
        boolean guessed = sample.isEmpty()
                || Arrays.stream(layout.javaClass().getDeclaredConstructors())
                        .allMatch(each -> each.getParameterCount() > 0);
        for (ObjectType.Slot slot : unset.getOrDefault(object.id(), List.of())) {
            boolean blank = sample.map(each ->
                            slot.isPrimitive() ? each.bits(each.type().indexOf(slot)) == 0 : each.get(slot) == null)
                    .orElse(true);
            if (guessed
                    && blank
                    && layout.fieldOf(slot)
                            .filter(field -> !field.isSynthetic())
                            .isPresent()) {
                losses.add(
                        object.type(),
                        slot.name(),
                        "has no value yet in the objects that exist already, so it is "
                                + (slot.descriptor().equals("Z") ? "false" : slot.isPrimitive() ? "0" : "null")
                                + " there");
            }
        }
        sample.ifPresent(each -> merge.fillUnset(object, each));
    }

    private Optional<HeapObject> freshSample(ObjectType type) {
        return freshSamples.computeIfAbsent(type.name(), fresh::construct).map(fresh.heap()::find);
    }

    /** A scratch heap in which the objects of an earlier snapshot are as they were then. */
    private static Heap withStatics(Heap all, HeapSnapshot statics) {
        Heap earlier = new Heap();
        earlier.restore(statics);
        Heap both = all.copy();
        earlier.objects().forEach(object -> both.put(object.id().number(), object));
        return both;
    }

    private static Transients carry(Transients transients, Reshaper reshaper) {
        Map<ObjectId, HeapObject> objects = new LinkedHashMap<>();
        transients
                .objects()
                .forEach((id, object) -> reshaper.reshape(object).ifPresent(each -> objects.put(id, each.object())));
        Map<ObjectId, Map<String, @Nullable Object>> fields = new LinkedHashMap<>();
        transients.fields().forEach((holder, values) -> fields.put(holder, reshaper.carryTransients(holder, values)));
        return new Transients(fields, objects, transients.obstacle());
    }

    /** A transient field that is new, or whose value is gone, gets a copy of what the new code's initialiser makes. */
    private Transients addNewTransients(Transients carried) {
        Map<ObjectId, Map<String, @Nullable Object>> fields = new LinkedHashMap<>(carried.fields());
        List<HeapObject> lacking = heap.objects()
                .filter(object -> !fields.getOrDefault(object.id(), Map.of())
                        .keySet()
                        .containsAll(layouts.named(object.type().name())
                                .orElseThrow()
                                .transientNames()))
                .toList();
        if (lacking.isEmpty()) {
            return carried;
        }
        Function<HeapObject, Optional<HeapObject>> sampleOf =
                object -> Roots.classOf(object.type().name()).isPresent()
                        ? Optional.ofNullable(fresh.heap().root(object.type().name()))
                        : freshSample(object.type());
        List<Optional<HeapObject>> samples = lacking.stream().map(sampleOf).toList();
        Transients initial = fresh.transients();
        Map<ObjectId, HeapObject> objects = new LinkedHashMap<>(carried.objects());
        for (int i = 0; i < lacking.size(); i++) {
            HeapObject holder = lacking.get(i);
            samples.get(i)
                    .map(sample -> initial.copyFor(sample.id(), holder.id()))
                    .ifPresent(copy -> {
                        objects.putAll(copy.objects());
                        copy.fields().forEach((id, values) -> {
                            Map<String, @Nullable Object> merged = new LinkedHashMap<>(values);
                            merged.putAll(fields.getOrDefault(id, Map.of()));
                            fields.put(id, merged);
                        });
                    });
        }
        return new Transients(fields, objects, carried.obstacle());
    }
}
