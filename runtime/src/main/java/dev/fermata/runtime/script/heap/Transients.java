package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.ObjectId;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A deep copy of a game's transient fields, as data that any thread and any class loader can take up.
 *
 * @param fields by holder and by name. A holder is an object of the heap, or one of the objects here.
 * @param objects those that only transient fields reach
 * @param obstacle why a copy of the game can't be given them, if it can't
 */
public record Transients(
        Map<ObjectId, Map<String, @Nullable Object>> fields,
        Map<ObjectId, HeapObject> objects,
        Optional<String> obstacle) {
    public static final Transients NONE = new Transients(Map.of(), Map.of(), Optional.empty());

    /** A deep copy of one holder's fields, for another holder. Other objects of the heap are out of its reach. */
    public Transients copyFor(ObjectId from, ObjectId to) {
        Map<ObjectId, ObjectId> copies = new HashMap<>(Map.of(from, to));
        Deque<ObjectId> waiting = new ArrayDeque<>(List.of(from));
        UnaryOperator<@Nullable Object> translate = value -> {
            if (value instanceof ObjectId id && objects.containsKey(id) && !copies.containsKey(id)) {
                copies.put(id, LiveView.looseId());
                waiting.add(id);
            }
            return value instanceof ObjectId id ? copies.get(id) : value;
        };
        Transients copy = new Transients(new LinkedHashMap<>(), new LinkedHashMap<>(), Optional.empty());
        while (!waiting.isEmpty()) {
            ObjectId original = waiting.remove();
            ObjectId id = requireNonNull(copies.get(original));
            fields.getOrDefault(original, Map.of())
                    .forEach((name, value) -> copy.fields
                            .computeIfAbsent(id, unused -> new LinkedHashMap<>())
                            .put(name, translate.apply(value)));
            HeapObject object = objects.get(original);
            if (object != null) {
                copy.objects.put(
                        id,
                        new HeapObject(
                                id,
                                object.type(),
                                null,
                                object.primitives(),
                                Arrays.stream(object.copyReferences(0, object.referenceCount()))
                                        .map(translate)
                                        .toArray()));
            }
        }
        return copy;
    }

    /** Reads the holders' fields, and adds them to those that an earlier reload has left for holders not yet revived. */
    static Transients of(Map<ObjectId, Object> holders, LiveView view, Layouts layouts, Transients inherited) {
        Map<ObjectId, Map<String, @Nullable Object>> fields = new LinkedHashMap<>(inherited.fields);
        Map<ObjectId, HeapObject> objects = new LinkedHashMap<>(inherited.objects);
        List<String> obstacles = new ArrayList<>();
        for (Map.Entry<ObjectId, Object> holder : holders.entrySet()) {
            Layout layout = layouts.of(holder.getValue());
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            for (Map.Entry<String, Field> field : layout.transients.entrySet()) {
                int first = view.met.size();
                Object value =
                        view.encode(Reflection.get(field.getValue(), layout.isStatics() ? null : holder.getValue()));
                values.put(field.getKey(), value);
                List<@Nullable Object> reached = new ArrayList<>(Collections.singleton(value));
                copyReached(first, view, layouts, fields, objects, reached);
                reached.stream()
                        .flatMap(each ->
                                each instanceof HeapValue.Unrewindable held ? Stream.of(held.object()) : Stream.empty())
                        .findFirst()
                        .ifPresent(held -> obstacles.add("the transient field " + layout.type.label() + "."
                                + field.getKey() + " holds " + Findings.describe(held) + ", which can't be copied"));
            }
            fields.put(holder.getKey(), values);
        }
        return new Transients(fields, objects, obstacles.stream().findFirst());
    }

    private static void copyReached(
            int first,
            LiveView view,
            Layouts layouts,
            Map<ObjectId, Map<String, @Nullable Object>> fields,
            Map<ObjectId, HeapObject> objects,
            List<@Nullable Object> reached) {
        for (int i = first; i < view.met.size(); i++) {
            ObjectId id = view.met.get(i);
            Object live = requireNonNull(view.liveOf(id));
            Binding.settle(live);
            HeapObject object = requireNonNull(view.find(id));
            objects.put(id, object);
            reached.addAll(Arrays.asList(object.copyReferences(0, object.referenceCount())));
            layouts.of(live).transients.forEach((name, field) -> {
                Object value = view.encode(Reflection.get(field, live));
                fields.computeIfAbsent(id, unused -> new LinkedHashMap<>()).put(name, value);
                reached.add(value);
            });
        }
    }

    /** Fills the fields of those holders that are bound, and gives what is left for others. */
    Transients applyTo(List<Binding> holders, Layouts layouts, ValueCodec codec, Bindings bindings) {
        List<Binding> served =
                holders.stream().filter(holder -> fields.containsKey(holder.id)).toList();
        if (served.isEmpty()) {
            return this;
        }
        Map<ObjectId, Object> made = new HashMap<>();
        Restorer restorer = new Restorer(objects::get, layouts, codec, bindings, new Restorer.Instances() {
            @Override
            public @Nullable Object find(ObjectId id) {
                Object live = bindings.liveOf(id);
                return live != null ? live : made.get(id);
            }

            @Override
            public @Nullable Object revive(HeapObject object, Layout layout) {
                return null;
            }

            @Override
            public void made(HeapObject object, Layout layout, Object live) {
                made.put(object.id(), live);
            }
        });
        List<HeapObject> all = List.copyOf(objects.values());
        restorer.restore(all);
        restorer.refillUntilSound(all);
        served.forEach(holder -> fill(holder.id, holder.live, holder.layout, restorer));
        made.forEach((id, live) -> fill(id, live, layouts.of(live), restorer));
        Map<ObjectId, Map<String, @Nullable Object>> left = new LinkedHashMap<>(fields);
        served.forEach(holder -> left.remove(holder.id));
        return left.keySet().stream().allMatch(objects::containsKey) ? NONE : new Transients(left, objects, obstacle);
    }

    /** A field whose type a reload has changed is left as it is. */
    private void fill(ObjectId id, Object live, Layout layout, Restorer restorer) {
        Map<String, @Nullable Object> values = fields.getOrDefault(id, Map.of());
        layout.transients.forEach((name, field) -> {
            Object value = restorer.decode(values.get(name));
            if (values.containsKey(name) && canHold(field.getType(), value)) {
                Reflection.set(field, layout.isStatics() ? null : live, value);
            }
        });
    }

    private static boolean canHold(Class<?> type, @Nullable Object value) {
        return value == null
                ? !type.isPrimitive()
                : MethodType.methodType(type).wrap().returnType().isInstance(value);
    }
}
