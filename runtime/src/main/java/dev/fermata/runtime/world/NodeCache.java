package dev.fermata.runtime.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A slot on each node of one world for something computed from its state. It is never journalled, saved or rewound. */
public final class NodeCache<T> {
    private final int index;

    NodeCache(int index) {
        this.index = index;
    }

    @SuppressWarnings("unchecked") // Only put() fills this slot.
    public @Nullable T get(EntityNode node) {
        return index < node.derived.length ? (T) node.derived[index] : null;
    }

    public void put(EntityNode node, @Nullable T value) {
        if (index >= node.derived.length) {
            node.derived = Arrays.copyOf(node.derived, index + 1);
        }
        node.derived[index] = value;
    }
}
