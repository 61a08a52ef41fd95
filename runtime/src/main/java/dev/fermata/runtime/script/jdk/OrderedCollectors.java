package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Stands in for the collectors that make hash containers. What they make keeps the order of the stream. */
public final class OrderedCollectors {
    private OrderedCollectors() {}

    @Replaces(Collectors.class)
    @SuppressWarnings("unchecked") // The list is empty.
    public static <T> Collector<T, ?, List<T>> toList() {
        return Collectors.toCollection(() -> (List<T>) WatchedContainers.create(ArrayList.class));
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.toCollection(OrderedFactories::newSet);
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Set<?>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(OrderedCollectors.<T>toSet(), OrderedFactories::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<T, K> key, Function<T, V> value) {
        return withUniqueKeys(key, value, OrderedFactories::newMap);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.toMap(key, value, merge, OrderedFactories::newMap);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<?, ?>> toUnmodifiableMap(Function<T, K> key, Function<T, V> value) {
        return Collectors.collectingAndThen(toMap(key, value), OrderedFactories::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<?, ?>> toUnmodifiableMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.collectingAndThen(toMap(key, value, merge), OrderedFactories::copyOf);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toConcurrentMap(Function<T, K> key, Function<T, V> value) {
        return withUniqueKeys(key, value, OrderedFactories::newConcurrentMap);
    }

    @Replaces(Collectors.class)
    public static <T, K, V> Collector<T, ?, Map<K, V>> toConcurrentMap(
            Function<T, K> key, Function<T, V> value, BinaryOperator<V> merge) {
        return Collectors.toMap(key, value, merge, OrderedFactories::newConcurrentMap);
    }

    @Replaces(Collectors.class)
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key) {
        return groupingBy(key, toList());
    }

    @Replaces(Collectors.class)
    public static <T, K, A, V> Collector<T, ?, Map<K, V>> groupingBy(Function<T, K> key, Collector<T, A, V> group) {
        return Collectors.groupingBy(key, OrderedFactories::newMap, group);
    }

    @Replaces(Collectors.class)
    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingByConcurrent(Function<T, K> key) {
        return groupingByConcurrent(key, toList());
    }

    @Replaces(Collectors.class)
    public static <T, K, A, V> Collector<T, ?, Map<K, V>> groupingByConcurrent(
            Function<T, K> key, Collector<T, A, V> group) {
        return Collectors.groupingBy(key, OrderedFactories::newConcurrentMap, group);
    }

    @Replaces(Collectors.class)
    public static <T> Collector<T, ?, Map<?, ?>> partitioningBy(Predicate<T> test) {
        return partitioningBy(test, toList());
    }

    /** The JDK's own result is of a class that a rewind couldn't make again. */
    @Replaces(Collectors.class)
    public static <T, A, V> Collector<T, ?, Map<?, ?>> partitioningBy(Predicate<T> test, Collector<T, A, V> part) {
        return Collectors.collectingAndThen(Collectors.partitioningBy(test, part), parts -> {
            Map<Boolean, V> copy = OrderedFactories.newMap();
            copy.putAll(parts);
            return copy;
        });
    }

    private static <T, K, V> Collector<T, ?, Map<K, V>> withUniqueKeys(
            Function<T, K> key, Function<T, V> value, Supplier<Map<K, V>> empty) {
        return Collector.of(
                empty, (map, item) -> putUnique(map, key.apply(item), value.apply(item)), (first, second) -> {
                    second.forEach((each, held) -> putUnique(first, each, held));
                    return first;
                });
    }

    private static <K, V> void putUnique(Map<K, V> map, K key, V value) {
        V earlier = map.putIfAbsent(key, requireNonNull(value));
        if (earlier != null) {
            throw new IllegalStateException(
                    "Duplicate key " + key + " (attempted merging values " + earlier + " and " + value + ")");
        }
    }
}
