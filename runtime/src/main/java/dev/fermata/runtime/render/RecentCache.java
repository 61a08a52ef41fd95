package dev.fermata.runtime.render;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers the values that were asked for last, up to a number. */
final class RecentCache<K, V> {
    private int capacity;
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

    RecentCache(int capacity) {
        this.capacity = capacity;
    }

    V get(K key, Function<K, V> make) {
        V value = values.computeIfAbsent(key, make);
        if (values.size() > capacity) {
            values.remove(values.keySet().iterator().next());
        }
        return value;
    }

    /** Makes room for this many, if there is less. */
    void reserve(int wanted) {
        capacity = Math.max(capacity, wanted);
    }

    void clear() {
        values.clear();
    }
}
