package dev.fermata.runtime.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each node of a world a small number, by which the journal and dense tables name it. */
final class NodeNumbers {
    /** The number of a node that is destroyed, once the journal no longer mentions it. */
    static final int NONE = -1;

    private final List<@Nullable EntityNode> nodes = new ArrayList<>();
    private final Deque<Integer> free = new ArrayDeque<>();
    private final List<EntityNode> destroyed = new ArrayList<>();

    EntityNode node(int number) {
        return requireNonNull(nodes.get(number));
    }

    void assign(EntityNode node) {
        if (free.isEmpty()) {
            free.push(nodes.size());
            nodes.add(null);
        }
        node.number = free.pop();
        nodes.set(node.number, node);
    }

    /** The node keeps its number until {@link #recycle}. */
    void release(EntityNode node) {
        destroyed.add(node);
    }

    /** Frees the numbers of destroyed nodes. The journal must be empty. */
    void recycle() {
        if (destroyed.isEmpty()) {
            return;
        }
        for (EntityNode node : destroyed) {
            nodes.set(node.number, null);
            free.push(node.number);
            node.number = NONE;
        }
        destroyed.clear();
    }
}
