package dev.fermata.runtime.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stores one computed value on each node of a world. It is never journalled, saved or rewound. */
public final class NodeCache<T> {
    private final int index;

    NodeCache(int index) {
        this.index = index;
    }

    @SuppressWarnings("unchecked") // Only put() fills this slot.
    public @Nullable T get(EntityNode node) {
        return index < node.cached.length ? (T) node.cached[index] : null;
    }

    public void put(EntityNode node, @Nullable T value) {
        if (index >= node.cached.length) {
            node.cached = Arrays.copyOf(node.cached, index + 1);
        }
        node.cached[index] = value;
    }
}
