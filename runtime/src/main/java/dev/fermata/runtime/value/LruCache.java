package dev.fermata.runtime.value;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Keeps the most recently used values, up to a total weight. */
public final class LruCache<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final ToLongFunction<V> weigher;
    private long capacity;
    private long weight;

    /** Each value weighs 1. */
    public LruCache(int capacity) {
        this(capacity, value -> 1);
    }

    public LruCache(long capacity, ToLongFunction<V> weigher) {
        this.capacity = capacity;
        this.weigher = weigher;
    }

    public V get(K key, Function<K, V> make) {
        V value = values.get(key);
        if (value == null) {
            value = make.apply(key);
            weight += weigher.applyAsLong(value);
            for (Iterator<V> oldest = values.values().iterator(); weight > capacity && oldest.hasNext(); ) {
                weight -= weigher.applyAsLong(oldest.next());
                oldest.remove();
            }
            values.put(key, value);
        }
        return value;
    }

    /** Raises the capacity to at least this weight. */
    public void reserve(long wanted) {
        capacity = Math.max(capacity, wanted);
    }

    public void clear() {
        values.clear();
        weight = 0;
    }
}
