package dev.fermata.runtime.world;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each node of a world a small number, by which the journal and dense tables name it. */
final class NodeNumbers {
    /** The number of a node that is destroyed, once the journal no longer mentions it. */
    static final int NONE = -1;

    final TransformColumns transforms = new TransformColumns();

    private @Nullable EntityNode[] nodes = new EntityNode[16];
    private boolean[] alive = new boolean[nodes.length];
    private int end;
    private final Deque<Integer> free = new ArrayDeque<>();
    private final List<EntityNode> destroyed = new ArrayList<>();

    EntityNode node(int number) {
        return requireNonNull(nodes[number]);
    }

    boolean isAlive(int number, @Nullable EntityNode node) {
        return nodes[number] == node && alive[number];
    }

    void assign(EntityNode node) {
        if (end == nodes.length) {
            alive = Arrays.copyOf(alive, 2 * end);
            nodes = Arrays.copyOf(nodes, 2 * end);
        }
        node.number = free.isEmpty() ? end++ : free.pop();
        nodes[node.number] = node;
        alive[node.number] = true;
        transforms.store(node.number, Transform.IDENTITY);
    }

    /** The node keeps its number until {@link #recycle}. */
    void release(EntityNode node) {
        destroyed.add(node);
        alive[node.number] = false;
    }

    /** Frees the numbers of destroyed nodes. The journal must be empty. */
    void recycle() {
        if (destroyed.isEmpty()) {
            return;
        }
        for (EntityNode node : destroyed) {
            nodes[node.number] = null;
            free.push(node.number);
            node.number = NONE;
        }
        destroyed.clear();
    }
}
