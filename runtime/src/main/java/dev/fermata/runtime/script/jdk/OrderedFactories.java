package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.stream.IntStream;

/** Stands in for the JDK's factories of hash containers. What they make keeps the order of insertion. */
public final class OrderedFactories {
    private static final String UNMODIFIABLE_SET =
            "java/util/Collections.unmodifiableSet(Ljava/util/Set;)Ljava/util/Set;";
    private static final String UNMODIFIABLE_MAP =
            "java/util/Collections.unmodifiableMap(Ljava/util/Map;)Ljava/util/Map;";

    private OrderedFactories() {}

    /** The overloads that take their elements one by one are sent here too. */
    @Replaces(Set.class)
    public static Set<?> of(Object[] elements) {
        // The JDK's own factory refuses nulls and duplicates.
        return Set.of(elements).isEmpty() ? Set.of() : copyOf(Arrays.asList(elements));
    }

    @Replaces(Set.class)
    public static Set<?> copyOf(Collection<?> elements) {
        Set<Object> copy = newSet();
        elements.forEach(element -> copy.add(requireNonNull(element)));
        return (Set<?>)
                Derived.wrap(Collections.unmodifiableSet(copy), Set.class, UNMODIFIABLE_SET, new Object[] {copy});
    }

    /** Stands in for each overload of {@code Map.of}. */
    public static Map<?, ?> ofPairs(Object[] keysAndValues) {
        return ofEntries(IntStream.range(0, keysAndValues.length / 2)
                .mapToObj(i -> Map.entry(keysAndValues[2 * i], keysAndValues[2 * i + 1]))
                .toArray(size -> new Map.Entry<?, ?>[size]));
    }

    @Replaces(Map.class)
    public static Map<?, ?> ofEntries(Map.Entry<?, ?>[] entries) {
        Map<Object, Object> copy = newMap();
        for (Map.Entry<?, ?> entry : entries) {
            if (copy.put(requireNonNull(entry.getKey()), requireNonNull(entry.getValue())) != null) {
                throw new IllegalArgumentException("duplicate key: " + entry.getKey());
            }
        }
        return (Map<?, ?>)
                Derived.wrap(Collections.unmodifiableMap(copy), Map.class, UNMODIFIABLE_MAP, new Object[] {copy});
    }

    @Replaces(Map.class)
    public static Map<?, ?> copyOf(Map<?, ?> map) {
        return ofEntries(map.entrySet().toArray(size -> new Map.Entry<?, ?>[size]));
    }

    /** Unlike the JDK's it takes a map that has entries, since a rewind calls it again. */
    @Replaces(Collections.class)
    public static Set<Object> newSetFromMap(Map<Object, Boolean> map) {
        return new KeySet<>(map, true);
    }

    @Replaces(ConcurrentHashMap.class)
    @SuppressWarnings("NonApiType") // It has the JDK method's type.
    public static <V> Set<Object> keySet(ConcurrentHashMap<Object, V> map, V value) {
        return new KeySet<>(map, requireNonNull(value));
    }

    @Replaces(ConcurrentHashMap.class)
    public static Set<?> newKeySet() {
        Map<Object, Boolean> map = newConcurrentMap();
        return (Set<?>) Derived.wrap(
                new KeySet<>(map, true),
                Set.class,
                "java/util/Collections.newSetFromMap(Ljava/util/Map;)Ljava/util/Set;",
                new Object[] {map});
    }

    @Replaces(ConcurrentHashMap.class)
    public static Set<?> newKeySet(int capacity) {
        return newKeySet();
    }

    @Replaces(HashMap.class)
    @SuppressWarnings("NonApiType") // It has the JDK method's type.
    public static HashMap<?, ?> newHashMap(int capacity) {
        return WatchedContainers.create(HashMap.class);
    }

    @Replaces(HashSet.class)
    @SuppressWarnings("NonApiType") // It has the JDK method's type.
    public static HashSet<?> newHashSet(int capacity) {
        return WatchedContainers.create(HashSet.class);
    }

    @SuppressWarnings("unchecked") // It is empty.
    static <T> Set<T> newSet() {
        return WatchedContainers.create(HashSet.class);
    }

    @SuppressWarnings("unchecked") // It is empty.
    static <K, V> Map<K, V> newMap() {
        return WatchedContainers.create(HashMap.class);
    }

    @SuppressWarnings("unchecked") // It is empty.
    static <K, V> ConcurrentMap<K, V> newConcurrentMap() {
        return WatchedContainers.create(ConcurrentHashMap.class);
    }

    private static final class KeySet<V> extends AbstractSet<Object> implements Serializable {
        private static final long serialVersionUID = 1;
        private final transient Map<Object, V> map;
        private final transient V value;

        KeySet(Map<Object, V> map, V value) {
            this.map = map;
            this.value = value;
        }

        @Override
        public boolean add(Object element) {
            return map.putIfAbsent(element, value) == null;
        }

        @Override
        public boolean remove(Object element) {
            return map.remove(element) != null;
        }

        @Override
        public boolean contains(Object element) {
            return map.containsKey(element);
        }

        @Override
        public Iterator<Object> iterator() {
            return map.keySet().iterator();
        }

        @Override
        public int size() {
            return map.size();
        }

        private Object writeReplace() {
            return new LinkedHashSet<>(this);
        }
    }
}
