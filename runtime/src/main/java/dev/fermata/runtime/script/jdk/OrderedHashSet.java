package dev.fermata.runtime.script.jdk;

import java.util.Collection;
import java.util.LinkedHashSet;

/** Stands in for {@code HashSet} and {@code LinkedHashSet}. */
public class OrderedHashSet<E> extends LinkedHashSet<E> {
    private static final long serialVersionUID = 1;

    public OrderedHashSet() {
        allocateTable();
    }

    public OrderedHashSet(int capacity) {
        super(capacity);
        allocateTable();
    }

    public OrderedHashSet(int capacity, float loadFactor) {
        super(capacity, loadFactor);
        allocateTable();
    }

    public OrderedHashSet(Collection<? extends E> elements) {
        super(elements);
        allocateTable();
    }

    /** The reason is the same as in {@link OrderedHashMap}. */
    private void allocateTable() {
        if (super.isEmpty()) {
            super.add(null);
            super.clear();
        }
    }
}
