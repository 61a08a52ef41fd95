package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Entity;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.script.jdk.Derived;
import dev.fermata.runtime.script.jdk.MapEntry;
import dev.fermata.runtime.script.jdk.OrderedHashMap;
import dev.fermata.runtime.script.jdk.OrderedHashSet;
import dev.fermata.runtime.script.jdk.RestorableQueue;
import dev.fermata.runtime.script.jdk.ResumableIterator;
import dev.fermata.runtime.script.jdk.ResumableListIterator;
import dev.fermata.runtime.script.jdk.SeededRandom;
import dev.fermata.runtime.script.jdk.SplitMixRandom;
import dev.fermata.runtime.script.routine.RoutineState;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.ObjectType.Contents;
import dev.fermata.runtime.world.heap.SlotNames;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the adapter for a class that isn't woven. Those of Fermata's own classes are defined here. */
final class Adapters {
    private static final Adapter<?> ENTRY = ValueAdapters.looseEntry();
    private static final Adapter<?> THROWABLE = ValueAdapters.throwable();

    private static final Adapter<Script> SCRIPT = new Adapter<>(Script.class)
            .withHeader(SlotNames.HOST, ScriptHosts::of, (maker, header) -> {
                Script script = (Script) maker.make();
                ScriptHosts.attach(script, (ScriptHost) header[0]);
                return script;
            });

    private static final Adapter<GameTimer> TIMER = new Adapter<>(GameTimer.class)
            .immutable(
                    List.of(SlotNames.VALUE),
                    Contents.NONE,
                    timer -> Adapter.values(((GameObject) timer).handle()),
                    values -> requireNonNull(values[0]));

    private static final Map<Class<?>, Adapter<?>> BY_CLASS = Stream.of(
                    ContainerAdapters.all(), ValueAdapters.all(), own())
            .flatMap(Function.identity())
            .collect(Collectors.toUnmodifiableMap(adapter -> adapter.type, adapter -> adapter));

    private static final String DERIVED = "derived ";

    private Adapters() {}

    /** For objects of exactly this class. */
    static Optional<Adapter<?>> of(Class<?> type) {
        if (type.isArray()) {
            return Optional.of(array(type));
        }
        if (Derived.class.isAssignableFrom(type)) {
            return Optional.of(derived(type.getInterfaces()[0]));
        }
        if (Watched.class.isAssignableFrom(type)
                || type == OrderedHashMap.class
                || type == OrderedHashSet.class
                || type == RestorableQueue.class) {
            return of(type.getSuperclass());
        }
        if (BY_CLASS.containsKey(type)) {
            return Optional.of(BY_CLASS.get(type));
        }
        if (type.getName().matches("java\\.util\\.(ImmutableCollections\\$List(12|N)|(Regular|Jumbo)EnumSet)")) {
            return of(List.class.isAssignableFrom(type) ? List.class : EnumSet.class);
        }
        if (GameTimer.class.isAssignableFrom(type)) {
            return Optional.of(TIMER);
        }
        return Map.Entry.class.isAssignableFrom(type)
                ? Optional.of(ENTRY)
                : Optional.<Class<?>>of(type).filter(ValueAdapters::isAwtShape).map(ValueAdapters::awtShape);
    }

    /** For the part of a woven class's objects that this, their nearest class that isn't woven, declares. */
    static Optional<Adapter<?>> ofBase(Class<?> base) {
        if (Script.class.isAssignableFrom(base)) {
            return Optional.of(SCRIPT);
        }
        if (Throwable.class.isAssignableFrom(base)) {
            return Optional.of(THROWABLE);
        }
        // The abstract collections hold only caches.
        boolean stateless = base == Enum.class
                || base.getName().matches("java\\.util\\.Abstract[A-Za-z]+")
                || !Reflection.hasInstanceFields(base);
        return stateless ? of(Object.class) : of(base);
    }

    /** The reverse of {@link Adapter#name}, but for arrays. */
    static Optional<Adapter<?>> named(String name, ClassLoader loader) {
        if (name.startsWith(DERIVED)) {
            return Reflection.load(name.substring(DERIVED.length()), loader).map(Adapters::derived);
        }
        return Stream.concat(BY_CLASS.values().stream(), Stream.of(ENTRY, TIMER))
                .filter(adapter -> adapter.name.equals(name))
                .findFirst()
                .or(() -> Reflection.load(name, loader)
                        .filter(ValueAdapters::isAwtShape)
                        .map(ValueAdapters::awtShape));
    }

    private static Stream<Adapter<?>> own() {
        return Stream.of(
                new Adapter<>(SeededRandom.class)
                        .named("Random")
                        .withState(
                                List.of("seed", "$gaussian"),
                                Contents.NONE,
                                SeededRandom::stateOf,
                                SeededRandom::restore)
                        .createdBy((maker, none) -> maker.make(List.of(long.class), 0L)),
                new Adapter<>(SplitMixRandom.class)
                        .named("SplittableRandom")
                        .withState(
                                List.of("seed", "$gamma"),
                                Contents.NONE,
                                SplitMixRandom::state,
                                SplitMixRandom::restore)
                        .createdBy((maker, none) -> new SplitMixRandom(0)),
                new Adapter<>(ResumableIterator.class)
                        .named("Iterator")
                        .withState(
                                ResumableIterator.STATE,
                                Contents.NONE,
                                ResumableIterator::state,
                                ResumableIterator::restore),
                new Adapter<>(ResumableListIterator.class)
                        .named("ListIterator")
                        .withState(
                                ResumableIterator.STATE,
                                Contents.NONE,
                                ResumableIterator::state,
                                ResumableIterator::restore),
                new Adapter<>(MapEntry.class)
                        .named("Entry")
                        .withState(MapEntry.STATE, Contents.NONE, MapEntry::state, MapEntry::restore),
                new Adapter<>(RoutineState.class)
                        .named("Routine")
                        .withState(RoutineState.STATE, Contents.STACK, RoutineState::state, RoutineState::restore),
                new Adapter<>(Hit.class)
                        .immutable(
                                List.of("other", "point", "normal"),
                                Contents.NONE,
                                hit -> Adapter.values(hit.other(), hit.point(), hit.normal()),
                                values -> new Hit(
                                        (Entity) requireNonNull(values[0]), (Vec2) requireNonNull(values[1]), (Vec2)
                                                requireNonNull(values[2]))));
    }

    /** A restore makes the array itself, since it knows the length. */
    private static Adapter<?> array(Class<?> type) {
        if (type.getComponentType().isPrimitive()) {
            Adapter<?> adapter = new Adapter<>(type);
            adapter.contents = Contents.PRIMITIVES;
            return adapter;
        }
        return new Adapter<>(type)
                .withState(
                        List.of(),
                        Contents.SEQUENCE,
                        Object[].class::cast,
                        (array, items) -> System.arraycopy(items, 0, array, 0, items.length));
    }

    private static Adapter<?> derived(Class<?> implemented) {
        Adapter<Derived> adapter = new Adapter<>(Derived.class)
                .withState(
                        List.of(SlotNames.CALL),
                        Contents.SET,
                        derived -> Stream.concat(Stream.of(derived.call()), Arrays.stream(derived.arguments()))
                                .toArray(),
                        (derived, state) -> derived.restore(
                                (String) requireNonNull(state[0]), Arrays.copyOfRange(state, 1, state.length)))
                .createdBy((maker, none) -> Derived.blank(implemented));
        adapter.name = DERIVED + implemented.getName();
        adapter.label = implemented.getSimpleName();
        return adapter;
    }
}
