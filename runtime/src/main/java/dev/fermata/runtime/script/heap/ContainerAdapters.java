package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.jdk.OrderedHashMap;
import dev.fermata.runtime.script.jdk.RestorableQueue;
import dev.fermata.runtime.world.heap.ObjectType.Contents;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The adapters of the JDK's collections and maps. */
@SuppressWarnings("JdkObsolete") // Scripts may use any of these.
final class ContainerAdapters {
    static final String COMPARATOR = "$comparator";

    private ContainerAdapters() {}

    static Stream<Adapter<?>> all() {
        Stream<Adapter<?>> sequences = Stream.<Class<?>>of(
                        ArrayList.class,
                        LinkedList.class,
                        ArrayDeque.class,
                        Vector.class,
                        Stack.class,
                        CopyOnWriteArrayList.class,
                        ConcurrentLinkedQueue.class,
                        ConcurrentLinkedDeque.class,
                        LinkedTransferQueue.class)
                .map(type -> collection(type, Contents.SEQUENCE));
        Stream<Adapter<?>> bounded = Stream.<Class<?>>of(
                        ArrayBlockingQueue.class, LinkedBlockingQueue.class, LinkedBlockingDeque.class)
                .map(ContainerAdapters::bounded);
        Stream<Adapter<?>> maps = Stream.<Class<?>>of(
                        ConcurrentHashMap.class, IdentityHashMap.class, WeakHashMap.class, Hashtable.class)
                .map(ContainerAdapters::map);
        Stream<Adapter<?>> others = Stream.of(
                collection(LinkedHashSet.class, Contents.SET),
                collection(HashSet.class, Contents.SET),
                collection(CopyOnWriteArraySet.class, Contents.SET),
                sorted(collection(TreeSet.class, Contents.SET), set -> ((SortedSet<?>) set).comparator()),
                sorted(collection(ConcurrentSkipListSet.class, Contents.SET), set -> ((SortedSet<?>) set).comparator()),
                sorted(map(TreeMap.class), map -> ((SortedMap<?, ?>) map).comparator()),
                sorted(map(ConcurrentSkipListMap.class), map -> ((SortedMap<?, ?>) map).comparator()),
                queue(
                        collection(PriorityBlockingQueue.class, Contents.SET),
                        queue -> ((PriorityBlockingQueue<?>) queue).comparator()),
                queue(
                        Adapter.<PriorityQueue<Object>>generic(PriorityQueue.class)
                                .withState(
                                        List.of(), Contents.SET, PriorityQueue::toArray, ContainerAdapters::refillQueue)
                                .comparingElements(),
                        PriorityQueue::comparator),
                map(HashMap.class),
                map(LinkedHashMap.class)
                        .withHeader(
                                "$accessOrder",
                                map -> OrderedHashMap.isInAccessOrder((LinkedHashMap<?, ?>) map) ? true : null,
                                (maker, header) -> maker.make(
                                        List.of(int.class, float.class, boolean.class), 16, 0.75f, header[0] != null)),
                map(EnumMap.class)
                        .withHeader(
                                "$keys",
                                map -> enumTypeOf(emptyCopyOf((EnumMap<?, ?>) map)),
                                (maker, header) -> maker.make(List.of(Class.class), header[0])),
                collection(EnumSet.class, Contents.SET)
                        .withHeader(
                                "$elements",
                                set -> enumTypeOf(emptyCopyOf((EnumSet<?>) set)),
                                (maker, header) -> emptySetOf((Class<?>) requireNonNull(header[0]))),
                Adapter.<Map<Object, Object>>generic(Properties.class)
                        .withState(
                                List.of(),
                                Contents.PAIRS,
                                properties -> pairsOf(new TreeMap<>(properties)),
                                ContainerAdapters::refillMap),
                Adapter.<List<?>>generic(List.class)
                        .immutable(
                                List.of("$takesNull"),
                                Contents.SEQUENCE,
                                ContainerAdapters::immutableState,
                                ContainerAdapters::immutableList));
        return Stream.of(sequences, bounded, maps, others).flatMap(Function.identity());
    }

    private static Adapter<Collection<Object>> collection(Class<?> type, Contents contents) {
        Adapter<Collection<Object>> adapter = Adapter.<Collection<Object>>generic(type)
                .withState(List.of(), contents, Collection::toArray, (collection, items) -> {
                    collection.clear();
                    if (collection instanceof CopyOnWriteArrayList) {
                        collection.addAll(Arrays.asList(items));
                    } else {
                        Collections.addAll(collection, items);
                    }
                });
        return contents == Contents.SET ? adapter.comparingElements() : adapter;
    }

    private static Adapter<?> bounded(Class<?> type) {
        return collection(type, Contents.SEQUENCE)
                .withHeader(
                        "capacity",
                        queue -> queue.size() + ((BlockingQueue<?>) queue).remainingCapacity(),
                        (maker, header) -> maker.make(List.of(int.class), header[0]));
    }

    private static Adapter<Map<Object, Object>> map(Class<?> type) {
        return Adapter.<Map<Object, Object>>generic(type)
                .withState(List.of(), Contents.PAIRS, ContainerAdapters::pairsOf, ContainerAdapters::refillMap)
                .comparingElements();
    }

    private static <T> Adapter<T> sorted(Adapter<T> adapter, Function<T, @Nullable Object> comparator) {
        return adapter.withHeader(
                COMPARATOR, comparator, (maker, header) -> maker.make(List.of(Comparator.class), header[0]));
    }

    private static <T> Adapter<T> queue(Adapter<T> adapter, Function<T, @Nullable Object> comparator) {
        return adapter.withHeader(
                COMPARATOR,
                comparator,
                (maker, header) -> maker.make(List.of(int.class, Comparator.class), 1, header[0]));
    }

    private static @Nullable Object[] pairsOf(Map<?, ?> map) {
        List<@Nullable Object> pairs = new ArrayList<>(2 * map.size());
        map.forEach((key, value) -> {
            pairs.add(key);
            pairs.add(value);
        });
        return pairs.toArray();
    }

    private static void refillMap(Map<Object, Object> map, @Nullable Object[] pairs) {
        map.clear();
        for (int i = 0; i < pairs.length; i += 2) {
            map.put(pairs[i], pairs[i + 1]);
        }
    }

    private static void refillQueue(PriorityQueue<Object> queue, @Nullable Object[] arranged) {
        if (queue instanceof RestorableQueue<Object> own) {
            RestorableQueue.refill(own, Arrays.asList(arranged));
        } else {
            queue.clear();
            Collections.addAll(queue, arranged);
        }
    }

    @SuppressWarnings("unchecked") // The class was read from an EnumSet.
    private static <E extends Enum<E>> EnumSet<E> emptySetOf(Class<?> type) {
        return EnumSet.noneOf((Class<E>) type);
    }

    private static <E extends Enum<E>> EnumSet<E> emptyCopyOf(EnumSet<E> set) {
        EnumSet<E> copy = set.clone();
        copy.clear();
        return copy;
    }

    private static <E extends Enum<E>, V> EnumMap<E, V> emptyCopyOf(EnumMap<E, V> map) {
        EnumMap<E, V> copy = new EnumMap<>(map);
        copy.clear();
        return copy;
    }

    /** An empty {@code EnumMap} or {@code EnumSet} gives its enum away only when it is serialised. */
    private static Class<?> enumTypeOf(Object empty) {
        List<Class<?>> found = new ArrayList<>();
        try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream()) {
            @Override
            protected void annotateClass(Class<?> type) {
                found.add(type);
            }
        }) {
            out.writeObject(empty);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return found.stream().filter(Class::isEnum).findFirst().orElseThrow();
    }

    /** What {@code Stream.toList} makes takes null, and what {@code List.of} makes doesn't. Only that is its own copy. */
    private static @Nullable Object[] immutableState(List<?> list) {
        @Nullable Object[] state = new Object[list.size() + 1];
        System.arraycopy(list.toArray(), 0, state, 1, list.size());
        boolean takesNull = Arrays.asList(state).lastIndexOf(null) > 0 || List.copyOf(list) != list;
        state[0] = takesNull ? true : null;
        return state;
    }

    private static List<?> immutableList(@Nullable Object[] state) {
        List<?> items = Arrays.stream(state).skip(1).toList();
        return state[0] != null || items.contains(null) ? items : List.copyOf(items);
    }
}
