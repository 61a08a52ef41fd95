package dev.fermata.runtime.script.jdk;

import java.util.LinkedHashMap;
import java.util.Map;

/** Stands in for {@code HashMap} and {@code LinkedHashMap}, and remembers whether reading it changes its order. */
public class OrderedHashMap<K, V> extends LinkedHashMap<K, V> {
    private static final long serialVersionUID = 1;

    private boolean inAccessOrder;

    public OrderedHashMap() {}

    public OrderedHashMap(int capacity) {
        super(capacity);
    }

    public OrderedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public OrderedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor, accessOrder);
        inAccessOrder = accessOrder;
    }

    public OrderedHashMap(Map<? extends K, ? extends V> entries) {
        super(entries);
    }

    public static boolean isInAccessOrder(Map<?, ?> map) {
        return map instanceof OrderedHashMap<?, ?> own && own.inAccessOrder;
    }
}
