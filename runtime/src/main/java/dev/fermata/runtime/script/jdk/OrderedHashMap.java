package dev.fermata.runtime.script.jdk;

import java.util.LinkedHashMap;
import java.util.Map;

/** Stands in for {@code HashMap} and {@code LinkedHashMap}, and remembers whether reading it changes its order. */
public class OrderedHashMap<K, V> extends LinkedHashMap<K, V> {
    private static final long serialVersionUID = 1;

    private boolean inAccessOrder;

    {
        // A map without a table asks no key for its hash, and one that a rewind has emptied does. This makes the table,
        // so that both draw the same identity hashes.
        super.computeIfAbsent(null, key -> null);
    }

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
        return map instanceof OrderedHashMap<?, ?> own
                ? own.inAccessOrder
                : map.getClass() == LinkedHashMap.class && reordersOnAccess((LinkedHashMap<?, ?>) map);
    }

    /** For the JDK's own class, which deserialisation makes. */
    @SuppressWarnings({"unchecked", "NonApiType"}) // The copy is emptied, and only this class has a public clone.
    private static boolean reordersOnAccess(LinkedHashMap<?, ?> map) {
        Map<Object, Object> copy = (Map<Object, Object>) map.clone();
        copy.clear();
        copy.put(1, 1);
        copy.put(2, 2);
        copy.put(1, 1);
        return copy.keySet().iterator().next().equals(2);
    }
}
